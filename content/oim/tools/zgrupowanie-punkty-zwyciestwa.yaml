kind: calculator
title: { pl: Punkty zwycięstwa, en: Victory points }
summary:
  pl: Wynik obu stron w scenariuszu Kluczowe pozycje.
  en: Both sides' scores in the Key Positions scenario.
aliases:
  pl: [VP, punktacja, wynik bitwy, kto wygrał, koniec gry]
  en: [score sheet, scoring, who won, game end]
level: zgrupowanie
order: 53
sides: [{ pl: Ja, en: Me }, { pl: Przeciwnik, en: Opponent }]
totals:
  - { id: vp, label: VP }
  - { id: cele, label: VP, shown: lines }
  - { id: straty, label: VP, shown: lines }
  - { id: wlasne, label: VP, shown: lines }
  - { id: zajete, shown: never }
  - { id: kontrolowane, shown: never }
  - { id: wylaczone, shown: never }
doubts:
  - id: punktacja
    conflict: przyklad-punktacji
    readings:
      - { id: zasady, label: { pl: według zasad, en: by the rules } }
      - { id: przyklad, label: { pl: jak w przykładzie z książki, en: as in the book's example } }
examples:
  - label: { pl: "Przykład z książki: Michał i Baśka", en: "The book's example: Michał and Baśka" }
    values: { jednostki: 4, w-stanie: 2, opponent.znaczniki: 2, opponent.jednostki: 5, opponent.za-progiem: 3 }
rule: zgrupowanie-koniec-gry
entries:
  - count: znaczniki
    label: { pl: Kontrolowane znaczniki celu, en: Objective markers held }
    rule: zgrupowanie-kluczowe-pozycje
    quote: Walczycie o 3 znaczniki
    max: 3
  - { count: jednostki, label: { pl: Jednostki w armii, en: Units in the army }, range: [1, 30], initial: 5 }
  - { count: za-progiem, label: { pl: Z nich za progiem ucieczki, en: "Of these, past the flight threshold" } }
  - count: w-stanie
    label: { pl: Z pozostałych w stanie oznaczonym ikoną, en: "Of the rest, in the state shown by the icon" }
  - { toggle: dowodca, label: { pl: Stracony Dowódca lub Głównodowodzący, en: Commander or Commander-in-Chief lost } }
  - { toggle: odwrot, label: { pl: Armia wykonała Odwrót, en: The army made a Retreat } }
  - set: { wylaczone: [za-progiem, w-stanie], zajete: [znaczniki, opponent.znaczniki] }
  - say: illegal
    when: { wylaczone: { above: jednostki } }
    label: { pl: Strat jest więcej niż jednostek., en: There are more losses than units. }
  - say: illegal
    when: { odwrot: true, opponent.odwrot: true }
    label: { pl: Źródło nie opisuje Odwrotu obu armii naraz., en: The source does not cover both armies retreating. }

  - rule: zgrupowanie-kluczowe-pozycje
    entries:
      - say: illegal
        when: { zajete: { above: 3 } }
        label: { pl: Na stole są tylko 3 znaczniki., en: There are only 3 markers on the table. }
        quote: Walczycie o 3 znaczniki
      - { when: { odwrot: false }, set: { kontrolowane: znaczniki } }
      - { when: { odwrot: false, opponent.odwrot: true }, quote: Walczycie o 3 znaczniki, set: { kontrolowane: 3 } }
      - { when: { kontrolowane: { atLeast: 1 } }, quote: co najmniej 1 znacznik | 1, add: { cele: 1 } }
      - { when: { kontrolowane: { atLeast: 2 } }, quote: co najmniej 2 znaczniki | 2, add: { cele: 2 } }
      - { when: { kontrolowane: { atLeast: 3 } }, quote: wszystkie 3 znaczniki | 2, add: { cele: 2 } }
      - { when: { opponent.kontrolowane: { is: 0 } }, quote: żadnego znacznika | 1, add: { cele: 1 } }
  - rule: zgrupowanie-punkty-za-cele
    entries:
      - { say: note, when: { opponent.odwrot: true }, quote: Po Odwrocie armii przeciwnika }
      - { cap: cele, max: 6, quote: do limitu 6 VP, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
      - { sum: true, add: { vp: cele }, label: { pl: Cele scenariusza, en: Scenario objectives } }

  - rule: zgrupowanie-punkty-za-straty-wroga
    entries:
      - { per: opponent.za-progiem, quote: Za każdą jednostkę wroga za progiem ucieczki | 1, add: { straty: 1 } }
      - { per: opponent.w-stanie, every: 2, quote: Za każde 2 jednostki … | 1, add: { straty: 1 } }
      - when: { opponent.wylaczone: { atLeast: { half: opponent.jednostki } } }
        quote: Co najmniej połowa … | 1
        add: { straty: 1 }
      - when: { punktacja: przyklad, opponent.za-progiem: { atLeast: { half: opponent.jednostki } } }
        rule: zgrupowanie-przyklad-punktacji
        quote: tylko w przykładzie | 0 | 1
        add: { straty: 1 }
      - when: { any: [{ opponent.odwrot: true }, { opponent.za-progiem: { atLeast: opponent.jednostki } }] }
        quote: Wróg wykonał Odwrót … | 6
        add: { straty: 6 }
      - { cap: straty, max: 6, quote: ponad 6 przepada, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
      - { sum: true, add: { vp: straty }, label: { pl: Straty zadane wrogowi, en: Enemy losses } }
      - say: gap
        label:
          pl: Nazwy stanu, za który dostaje się punkty, brak w naszej kopii. Książka oznacza go ikoną.
          en: Our copy lacks the name of the state that scores points. The book shows it as an icon.

  - rule: zgrupowanie-punkty-za-niskie-straty
    entries:
      - { when: { za-progiem: { is: 0 } }, quote: ani jednej … | 2, add: { wlasne: 2 } }
      - { when: { za-progiem: { below: { half: jednostki } } }, quote: mniej niż połowa … | 1, add: { wlasne: 1 } }
      - { when: { dowodca: false }, quote: Nie tracisz … | 1, add: { wlasne: 1 } }
      - { cap: wlasne, max: 4, quote: limit to 4, label: { pl: Ponad limit 4 VP, en: Over the limit of 4 VP } }
      - { sum: true, add: { vp: wlasne }, label: { pl: Niskie straty własne, en: Low own losses } }

  - { say: verdict, when: { vp: { above: opponent.vp } }, quote: Zwycięża ten, label: { pl: zwycięstwo, en: victory } }
  - say: verdict
    when: { vp: { is: opponent.vp } }
    quote: jak rozstrzygnąć remis
    label: { pl: Remis. Źródło go nie rozstrzyga., en: A tie. The source gives no tie-break. }
