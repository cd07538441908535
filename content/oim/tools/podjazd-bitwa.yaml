kind: battle
title: { pl: Bitwa, en: Battle }
summary:
  pl: Od wyrównania sił i Zwiadu, przez rundy, do punktów zwycięstwa.
  en: From balancing the armies and reconnaissance, through the rounds, to victory points.
aliases:
  pl: [przygotowanie gry krok po kroku, jak zacząć bitwę, początek gry]
  en: [set-up step by step, setup, how to start a battle]
level: podjazd
order: 10
sides: [{ pl: Ja, en: Me }, { pl: Przeciwnik, en: Opponent }]
roles:
  - { flag: czerwony, label: { pl: Czerwony, en: Red } }
  - { flag: niebieski, label: { pl: Niebieski, en: Blue } }
score: vp
totals:
  - { id: budzet, label: { pl: Budżet, en: Budget }, shared: true }
  - { id: wydane, label: { pl: Wydane, en: Spent }, unit: { pl: pkt, en: pts }, shared: true }
  - { id: losowania, label: { pl: Losowania, en: Rolls }, shared: true }
  - { id: efekty-losowe, label: { pl: Efekty, en: Effects }, shared: true }
  - { id: wylosowane, shown: never, shared: true }
  - { id: kosci, label: { pl: Kości, en: Dice } }
  - { id: efekty-zwiadu, label: { pl: Efekty, en: Effects } }
  - { id: wybrane, label: { pl: Wybrane, en: Picked } }
  - { id: znaczniki, label: { pl: Znaczniki, en: Markers }, shown: used }
  - { id: wylaczone, shown: never }
  - { id: cele, label: VP }
  - { id: straty, label: VP }
  - { id: vp, label: VP }
loop:
  id: runda
  label: { pl: Runda, en: Round }
  times: 5
  rule: podjazd-przebieg-rundy
  quote: Bitwa ma 5 rund
  until: { odwrot: true }
  tracks: [znaczniki]

steps:
  - id: armie
    title: { pl: Armie, en: The armies }
    rule: podjazd-przygotowanie-armii
    replaces: [podjazd-przygotowanie]
    entries:
      - { count: jednostki, label: { pl: Jednostki w armii, en: Units in the army }, range: [1, 30], initial: 4 }

  - id: sily
    title: { pl: Siła armii i kolory, en: Strength and colours }
    rule: podjazd-czerwony-i-niebieski
    replaces: [podjazd-wyrownanie-sil]
    aliases:
      pl: [wyrównanie sił, balans, różnica punktów siły, czerwony niebieski]
      en: [balancing the armies, balance, strength difference, red blue]
    totals: [budzet]
    entries:
      - { count: sila, label: { pl: Punkty Siły, en: Strength Points }, range: [0, 999], initial: 10 }
      - claim: test-koloru
        when: { sila: { is: opponent.sila } }
        quote: test przeciwstawny 1 kością
        label: { pl: "Równe siły: kto wygrał test 1 kością?", en: "Equal strength: who won the test with 1 die?" }
      - { flag: niebieski, when: { any: [{ sila: { below: opponent.sila } }, { test-koloru: true }] } }
      - { flag: czerwony, when: { opponent.niebieski: true } }
      - when: { sila: { below: opponent.sila } }
        shared: true
        rule: podjazd-wybor-forteli
        entries:
          - label: { pl: Różnica sił, en: Difference in strength }
            set: { budzet: opponent.sila }
            subtract: { budzet: sila }

  - { id: stol, rule: podjazd-przygotowanie-stolu }

  - id: scenariusz
    title: { pl: Scenariusz, en: The scenario }
    rule: podjazd-wybor-scenariusza
    aliases: { pl: [wybór scenariusza], en: [scenario choice] }
    totals: [budzet]
    entries:
      - choice: scenariusz
        shared: true
        label: { pl: Dostępne scenariusze i ich wartość, en: Scenarios on offer and their value }
        options:
          - { id: kluczowe-pozycje, quote: Kluczowe pozycje | 0, columns: [1, 2] }
          - { id: potyczka, quote: Potyczka | 0, columns: [1, 2], when: { budzet: { above: 0 } } }
          - { id: obrona-pozycji, quote: Obrona Pozycji | 3, columns: [1, 2], when: { budzet: { atLeast: 3 } }, subtract: { budzet: 3 } }
          - { id: furaz, quote: Furaż | 5, columns: [1, 2], when: { budzet: { atLeast: 5 } }, subtract: { budzet: 5 } }
      - { flag: opisany, when: { scenariusz: kluczowe-pozycje } }
      - &nieopisany
        say: gap
        when: { opisany: false }
        rule: podjazd-wybor-scenariusza
        quote: opisuje jedynie
        label:
          pl: Ten scenariusz źródło tylko wymienia. Jego zasady weźcie z książki, a koszt forteli i punkty za cele wpiszcie sami.
          en: The source only names this scenario. Take its rules from your book, and enter the stratagems' cost and the points for objectives yourselves.

  - id: fortele
    title: { pl: Fortele Niebieskiego, en: Blue's stratagems }
    rule: podjazd-wybor-forteli
    see: [podjazd-fortele-kluczowych-pozycji]
    aliases: { pl: [budżet na fortele], en: [stratagem budget] }
    totals: [budzet, wydane, losowania]
    entries:
      - say: note
        when: { budzet: { is: 0 } }
        label: { pl: Niebieski nie ma punktów na fortele., en: Blue has no points for stratagems. }
      - when: { budzet: { above: 0 } }
        shared: true
        entries:
          - when: { opisany: true }
            rule: podjazd-fortele-kluczowych-pozycji
            entries:
              - { count: wyrachowanie, quote: Wyrachowanie | 1 | 1, add: { wydane: 1 }, max: 1, detail: 4 }
              - { count: rozpoznanie, quote: Staranne rozpoznanie | 3 | 3, add: { wydane: 3 }, max: 3, detail: 4 }
              - { count: determinacja, quote: Determinacja | 4 | 1, add: { wydane: 4 }, max: 1, detail: 4 }
              - { count: zabezpieczona-pozycja, quote: Zabezpieczona pozycja | 5 | 1, add: { wydane: 5 }, max: 1, detail: 4 }
              - { count: dogodne-pozycje, quote: Dogodne pozycje | 7 | 1, add: { wydane: 7 }, max: 1, detail: 4 }
              - say: reconstructed
                when: { zabezpieczona-pozycja: { above: 0 } }
                quote: Zabezpieczona pozycja | 5 | 1
                label:
                  pl: Limit Zabezpieczonej pozycji (1) odtwarzamy z niewyraźnego znaku.
                  en: We infer the limit of Secured Position (1) from an unclear sign.
              - { say: reconstructed, quote: kolumna kosztu nie ma nagłówka }
          - count: inne-fortele
            when: { opisany: false }
            label: &inne { pl: Koszt forteli z twojej książki, en: Cost of stratagems from your book }
          - { when: { inne-fortele: { above: 0 } }, label: *inne, add: { wydane: inne-fortele } }
          - *nieopisany
          - say: illegal
            when: { wydane: { above: budzet } }
            quote: może wydać na fortele najwyżej
            label: { pl: Fortele przekraczają budżet., en: The stratagems exceed the budget. }

  - id: efekty-losowe
    title: { pl: Efekty Losowe, en: Random Effects }
    rule: podjazd-losowanie-efektow
    see: [podjazd-efekty-losowe]
    aliases: { pl: [efekty losowe], en: [random effects] }
    totals: [losowania, efekty-losowe]
    entries:
      - say: note
        when: { wydane: { atLeast: budzet } }
        label: { pl: "Niebieskiemu nie zostały punkty, więc nie losuje.", en: "Blue has no points left, and so does not roll." }
      - when: { not: { wydane: { atLeast: budzet } } }
        shared: true
        entries:
          - label: { pl: Po 1 losowaniu za niewydany punkt, en: 1 roll for each unspent point }
            quote: wylosować 1 Efekt Losowy za każdy
            set: { losowania: budzet, efekty-losowe: budzet }
            subtract: { losowania: wydane, efekty-losowe: wydane }
          - cap: efekty-losowe
            max: 3
            quote: najwyżej 3 efekty
            label: { pl: Działają najwyżej 3 efekty, en: At most 3 effects apply }
          - label: { pl: Wylosowane i zatrzymane, en: Rolled and kept }
            rule: podjazd-efekty-losowe
            entries:
              - { toggle: opoznienie, quote: "| Opóźnienie |", columns: [1, 2], detail: 3 }
              - { toggle: braki-amunicji, quote: "| Braki amunicji |", columns: [1, 2], detail: 3 }
              - { toggle: panika, quote: "| Panika |", columns: [1, 2], detail: 3 }
              - { toggle: straty-marszowe, quote: "| Straty marszowe |", columns: [1, 2], detail: 3 }
              - { toggle: dobry-dzien, quote: "| Dobry dzień |", columns: [1, 2], detail: 3 }
              - { say: note, quote: Niebieski Gracz rzuca }
          - set: { wylosowane: [opoznienie, braki-amunicji, panika, straty-marszowe, dobry-dzien] }
          - say: illegal
            when: { any: [{ wylosowane: { above: losowania } }, { wylosowane: { above: 3 } }] }
            quote: najwyżej 3 efekty
            label: { pl: Zaznaczono za dużo Efektów Losowych., en: Too many Random Effects are ticked. }

  - id: znaczniki
    title: { pl: Znaczniki celu, en: Objective markers }
    when: { opisany: true }
    rule: podjazd-kluczowe-pozycje
    from: Rozmieszczenie znaczników
    until: Punkty zwycięstwa
    entries:
      - recall: [zabezpieczona-pozycja, dogodne-pozycje, rozpoznanie]
        label: { pl: Fortele Niebieskiego, en: Blue's stratagems }

  - id: elementy
    title: { pl: Elementy scenariusza, en: The scenario's elements }
    when: { opisany: false }
    rule: podjazd-wybor-scenariusza
    from: Dodatkowe elementy
    until: opisuje jedynie
    entries: [*nieopisany]

  - id: test-zwiadu
    rule: podjazd-test-zwiadu
    see: [podjazd-zwiad]
    replaces: [podjazd-kosci-zwiadu]
    aliases: { pl: [kości i efekty zwiadu, test zwiadu, wywiad], en: [reconnaissance dice and effects, recon test, scouting] }
    totals: [kosci, efekty-zwiadu]
    entries:
      - { count: wywiad, label: &wywiad { pl: Wywiad armii, en: The army's Intelligence }, initial: 1 }
      - { label: *wywiad, quote: Liczba kości każdego z was, set: { kosci: wywiad } }
      - { claim: zwiad, label: { pl: "Kto wygrał test?", en: "Who won the test?" } }
      - { when: { zwiad: true }, quote: Wygrana | 2, set: { efekty-zwiadu: 2 } }
      - { when: { opponent.zwiad: true }, quote: Przegrana | 1, set: { efekty-zwiadu: 1 } }
      - { say: note, rule: podjazd-zwiad, quote: dajcie sobie przejrzeć rozpiski }

  - id: efekty-zwiadu
    title: { pl: Efekty Zwiadu, en: Reconnaissance Effects }
    rule: podjazd-wybor-efektow-zwiadu
    see: [podjazd-efekty-zwiadu]
    totals: [efekty-zwiadu, wybrane]
    entries:
      - say: verdict
        when: { zwiad: true }
        quote: Pierwszy efekt bierze
        label: { pl: pierwszy wybór, en: first pick }
      - rule: podjazd-efekty-zwiadu
        entries:
          - { claim: forsowny-marsz, quote: Forsowny marsz |, detail: 3 }
          - { claim: jezyk, quote: Pochwycenie języka |, detail: 3 }
          - { claim: pozoranci, quote: Pozoranci |, detail: 3 }
          - { claim: wysunieta-pozycja, quote: Wysunięta pozycja |, detail: 3 }
          - { claim: harce, quote: Udane harce |, detail: 3 }
      - label: { pl: Wybrane efekty, en: Effects picked }
        set: { wybrane: [forsowny-marsz, jezyk, pozoranci, wysunieta-pozycja, harce] }
      - say: illegal
        when: { wybrane: { above: efekty-zwiadu } }
        label: { pl: "Więcej efektów, niż dał Zwiad.", en: More effects than reconnaissance gave. }

  - id: wystawienie
    rule: podjazd-wystawienie-armii
    entries:
      - say: gap
        rule: podjazd-kluczowe-pozycje
        quote: nie ma mapki scenariusza
        label:
          pl: Strefy rozstawienia są w książce, na mapce scenariusza. Nasza kopia nie ma mapek.
          en: The deployment zones are in the book, on the scenario's map. Our copy has no maps.
      - { say: verdict, when: { czerwony: true }, quote: Zaczyna Czerwony Gracz, label: { pl: pierwszeństwo w wystawianiu, en: first to deploy } }
      - { recall: [jezyk], label: { pl: Przed wystawianiem, en: Before deploying } }
      - recall: [forsowny-marsz, wysunieta-pozycja, opoznienie]
        label: { pl: W trakcie wystawiania, en: While deploying }
      - { recall: [pozoranci, harce], label: { pl: Po wystawieniu, en: After deploying } }

  - id: runda
    title: { pl: Rundy, en: The rounds }
    looped: true
    rule: podjazd-przebieg-rundy
    see: [podjazd-znaczniki-celu]
    aliases: { pl: [licznik rund], en: [round counter] }
    entries:
      - label: { pl: W tej rundzie, en: In this round }
        when: { runda: { is: 1 } }
        rule: podjazd-efekty-losowe
        quote: Braki amunicji | Gdy rusza pierwsza runda
        spelled: { pierwsza: 1 }
        entries:
          - recall: [braki-amunicji, panika, straty-marszowe]
          - say: note
            when: { straty-marszowe: true }
            quote: "| Straty marszowe |"
            label:
              pl: Źródło nie mówi, kiedy rozdziela się Straty marszowe. Przypominamy o nich na początku bitwy.
              en: The source does not say when March Losses are shared out. We recall them as the battle starts.
      - kept: true
        entries:
          - label: &kontrola { pl: Kto kontroluje znaczniki, en: Who controls the markers }
            when: { opisany: true }
            entries:
              - { claim: znacznik-1, label: { pl: Pierwszy znacznik, en: First marker } }
              - { claim: znacznik-2, label: { pl: Drugi znacznik, en: Second marker } }
              - { claim: znacznik-3, label: { pl: Trzeci znacznik, en: Third marker } }
          - label: &stan-armii { pl: Stan armii, en: The armies }
            entries:
              - count: punkty-scenariusza
                when: { opisany: false }
                label: &wpisane { pl: VP za cele według książki, en: "VP for objectives, by your book" }
                rule: podjazd-punkty-za-cele
                quote: dają od 0 do 6 VP
                max: 6
              - { count: za-progiem, label: { pl: Jednostki za progiem ucieczki, en: Units past the flight threshold } }
              - count: w-stanie
                label: { pl: Inne jednostki w stanie oznaczonym w książce ikoną, en: Other units in the state that the book shows as an icon }
              - { claim: odwrot, label: { pl: "Kto wykonał Odwrót?", en: "Who made a Retreat?" } }
          - label: { pl: Niebieski przez całą bitwę, en: "Blue, all through the battle" }
            shared: true
            entries:
              - recall: [determinacja]
              - toggle: wyrachowanie-zuzyte
                when: { wyrachowanie: { above: 0 } }
                label: { pl: Żeton Wyrachowania odrzucony, en: Cold Calculation token discarded }
              - { recall: [wyrachowanie], when: { wyrachowanie-zuzyte: false } }
              - toggle: dobry-dzien-zuzyty
                when: { dobry-dzien: true }
                label: { pl: Żeton Dobrego dnia odrzucony, en: Good Day token discarded }
              - { recall: [dobry-dzien], when: { dobry-dzien-zuzyty: false } }
      - say: verdict
        when: { odwrot: true }
        rule: podjazd-koniec-gry
        quote: Bitwę przerywa Odwrót
        label: { pl: Odwrót i koniec bitwy, en: Retreat and end of the battle }

  - id: wynik
    title: { pl: Punkty zwycięstwa, en: Victory points }
    rule: podjazd-koniec-gry
    see: [podjazd-punkty-za-cele, podjazd-przyklad-punktacji]
    replaces: [podjazd-punkty-zwyciestwa]
    aliases:
      pl: [punkty zwycięstwa, VP, punktacja, wynik bitwy, kto wygrał, koniec gry]
      en: [victory points, score sheet, scoring, who won, game end]
    examples:
      - label: { pl: "Przykład z książki: Baśka i Michał", en: "The book's example: Baśka and Michał" }
        values: { znacznik-1: own, znacznik-2: own, jednostki: 4, za-progiem: 2, opponent.jednostki: 4, opponent.w-stanie: 2 }
    entries:
      - { again: [znacznik-1, znacznik-2, znacznik-3], label: *kontrola }
      - { again: [punkty-scenariusza, jednostki, za-progiem, w-stanie, odwrot], label: *stan-armii }
      - set: { wylaczone: [za-progiem, w-stanie] }
      - say: illegal
        when: { wylaczone: { above: jednostki } }
        label: { pl: Strat jest więcej niż jednostek., en: There are more losses than units. }

      - when: { opisany: true }
        rule: podjazd-kluczowe-pozycje
        entries:
          - label: { pl: Kontrolowane znaczniki celu, en: Objective markers held }
            when: { odwrot: false, opponent.odwrot: false }
            set: { znaczniki: [znacznik-1, znacznik-2, znacznik-3] }
          - label: { pl: Znaczniki po Odwrocie wroga, en: Markers after the enemy's Retreat }
            when: { opponent.odwrot: true }
            quote: Walczycie o 3 znaczniki
            set: { znaczniki: 3 }
          - { when: { znaczniki: { atLeast: 1 } }, quote: co najmniej 1 znacznik | 1, add: { cele: 1 } }
          - { when: { znaczniki: { atLeast: 2 } }, quote: co najmniej 2 znaczniki | 2, add: { cele: 2 } }
          - { when: { znaczniki: { atLeast: 3 } }, quote: wszystkie 3 znaczniki | 2, add: { cele: 2 } }
          - { when: { opponent.znaczniki: { is: 0 } }, quote: żadnego znacznika | 1, add: { cele: 1 } }
      - *nieopisany
      - rule: podjazd-punkty-za-cele
        entries:
          - { when: { opisany: false }, label: *wpisane, add: { cele: punkty-scenariusza } }
          - { say: note, when: { opponent.odwrot: true }, quote: Po Odwrocie armii przeciwnika }
          - { cap: cele, max: 6, quote: do limitu 6 VP, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
          - { sum: true, add: { vp: cele }, label: { pl: Cele scenariusza, en: Scenario objectives } }

      - rule: podjazd-punkty-za-straty-wroga
        entries:
          - per: opponent.wylaczone
            label: { pl: Każda wroga jednostka za progiem lub w stanie z ikoną, en: Each enemy unit fled or in the icon's state }
            quote: Za każdą jednostkę … | 1
            add: { straty: 1 }
          - when: { opponent.wylaczone: { atLeast: { half: opponent.jednostki } } }
            label: { pl: Co najmniej połowa wrogów za progiem lub w stanie z ikoną, en: At least half the enemy fled or in the icon's state }
            quote: Co najmniej połowa … | 2
            add: { straty: 2 }
          - when: { any: [{ opponent.odwrot: true }, { opponent.za-progiem: { atLeast: opponent.jednostki } }] }
            quote: Wróg wykonał Odwrót … | 6
            add: { straty: 6 }
          - { cap: straty, max: 6, quote: ponad 6 przepada, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
          - { sum: true, add: { vp: straty }, label: { pl: Straty zadane wrogowi, en: Enemy losses } }
          - say: gap
            gaps: [stan-punktowany]
            label:
              pl: Nazwy stanu, za który dostaje się punkty, brak w naszej kopii. Książka oznacza go ikoną.
              en: Our copy lacks the name of the state that scores points. The book shows it as an icon.

      - { say: verdict, when: { vp: { above: opponent.vp } }, quote: Zwycięża ten, label: { pl: zwycięstwo, en: victory } }
      - say: verdict
        when: { vp: { is: opponent.vp } }
        quote: jak rozstrzygnąć remis
        label: { pl: Remis. Źródło go nie rozstrzyga., en: A tie. The source gives no tie-break. }
