kind: calculator
title: { pl: Punkty zwycięstwa, en: Victory points }
summary:
  pl: Wynik obu stron w scenariuszu Kluczowe pozycje.
  en: Both sides' scores in the Key Positions scenario.
aliases:
  pl: [VP, punktacja, wynik bitwy, kto wygrał, koniec gry]
  en: [score sheet, scoring, who won, game end]
level: podjazd
order: 13
sides: [{ pl: Ja, en: Me }, { pl: Przeciwnik, en: Opponent }]
totals:
  - { id: vp, label: VP }
  - { id: cele, label: VP, shown: lines }
  - { id: straty, label: VP, shown: lines }
  - { id: zajete, shown: never }
  - { id: kontrolowane, shown: never }
  - { id: wylaczone, shown: never }
examples:
  - label: { pl: "Przykład z książki: Baśka i Michał", en: "The book's example: Baśka and Michał" }
    values: { znaczniki: 2, jednostki: 4, za-progiem: 2, opponent.jednostki: 4, opponent.w-stanie: 2 }
rule: podjazd-koniec-gry
entries:
  - count: znaczniki
    label: { pl: Kontrolowane znaczniki celu, en: Objective markers held }
    rule: podjazd-kluczowe-pozycje
    quote: Walczycie o 3 znaczniki
    max: 3
  - { count: jednostki, label: { pl: Jednostki w armii, en: Units in the army }, range: [1, 30], initial: 4 }
  - { count: za-progiem, label: { pl: Z nich za progiem ucieczki, en: "Of these, past the flight threshold" } }
  - count: w-stanie
    label: { pl: Z pozostałych w stanie oznaczonym ikoną, en: "Of the rest, in the state shown by the icon" }
  - { toggle: odwrot, label: { pl: Armia wykonała Odwrót, en: The army made a Retreat } }
  - set: { wylaczone: [za-progiem, w-stanie], zajete: [znaczniki, opponent.znaczniki] }
  - say: illegal
    when: { wylaczone: { above: jednostki } }
    label: { pl: Strat jest więcej niż jednostek., en: There are more losses than units. }
  - say: illegal
    when: { odwrot: true, opponent.odwrot: true }
    label: { pl: Źródło nie opisuje Odwrotu obu armii naraz., en: The source does not cover both armies retreating. }

  - rule: podjazd-kluczowe-pozycje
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
  - rule: podjazd-punkty-za-cele
    entries:
      - { say: note, when: { opponent.odwrot: true }, quote: Po Odwrocie armii przeciwnika }
      - { cap: cele, max: 6, quote: do limitu 6 VP, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
      - { sum: true, add: { vp: cele }, label: { pl: Cele scenariusza, en: Scenario objectives } }

  - rule: podjazd-punkty-za-straty-wroga
    entries:
      - { per: opponent.wylaczone, quote: Za każdą jednostkę … | 1, add: { straty: 1 } }
      - when: { opponent.wylaczone: { atLeast: { half: opponent.jednostki } } }
        quote: Co najmniej połowa … | 2
        add: { straty: 2 }
      - when: { any: [{ opponent.odwrot: true }, { opponent.za-progiem: { atLeast: opponent.jednostki } }] }
        quote: Wróg wykonał Odwrót … | 6
        add: { straty: 6 }
      - { cap: straty, max: 6, quote: ponad 6 przepada, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
      - { sum: true, add: { vp: straty }, label: { pl: Straty zadane wrogowi, en: Enemy losses } }
      - say: gap
        label:
          pl: Nazwy stanu, za który dostaje się punkty, brak w naszej kopii. Książka oznacza go ikoną.
          en: Our copy lacks the name of the state that scores points. The book shows it as an icon.

  - { say: verdict, when: { vp: { above: opponent.vp } }, quote: Zwycięża ten, label: { pl: zwycięstwo, en: victory } }
  - say: verdict
    when: { vp: { is: opponent.vp } }
    quote: jak rozstrzygnąć remis
    label: { pl: Remis. Źródło go nie rozstrzyga., en: A tie. The source gives no tie-break. }
