kind: battle
title: { pl: Bitwa, en: Battle }
summary:
  pl: Od wyrównania sił i Zwiadu, przez rundy, do punktów zwycięstwa.
  en: From balancing the armies and reconnaissance, through the rounds, to victory points.
aliases:
  pl: [przygotowanie gry krok po kroku, jak zacząć bitwę, początek gry]
  en: [set-up step by step, setup, how to start a battle]
level: zgrupowanie
order: 50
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
  - { id: wystawione, shown: never, shared: true }
  - { id: kosci, label: { pl: Kości, en: Dice } }
  - { id: efekty-zwiadu, label: { pl: Efekty, en: Effects } }
  - { id: wybrane, label: { pl: Wybrane, en: Picked } }
  - { id: znaczniki, label: { pl: Znaczniki, en: Markers }, shown: used }
  - { id: wylaczone, shown: never }
  - { id: cele, label: VP }
  - { id: straty, label: VP }
  - { id: wlasne, label: VP }
  - { id: vp, label: VP }
doubts:
  - id: punktacja
    conflict: przyklad-punktacji
    readings:
      - { id: zasady, label: { pl: według zasad, en: by the rules } }
      - { id: przyklad, label: { pl: jak w przykładzie z książki, en: as in the book's example } }
loop:
  id: runda
  label: { pl: Runda, en: Round }
  times: 5
  rule: zgrupowanie-przebieg-rundy
  quote: Bitwa ma 5 rund
  until: { odwrot: true }
  tracks: [znaczniki]

steps:
  - id: armie
    title: { pl: Armie, en: The armies }
    rule: zgrupowanie-przygotowanie-armii
    replaces: [zgrupowanie-przygotowanie]
    entries:
      - { count: jednostki, label: { pl: Jednostki w armii, en: Units in the army }, range: [1, 30], initial: 5 }

  - id: sily
    title: { pl: Siła armii i kolory, en: Strength and colours }
    rule: zgrupowanie-czerwony-i-niebieski
    replaces: [zgrupowanie-wyrownanie-sil]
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
        rule: zgrupowanie-wybor-forteli
        entries:
          - label: { pl: Różnica sił, en: Difference in strength }
            set: { budzet: opponent.sila }
            subtract: { budzet: sila }

  - { id: stol, rule: zgrupowanie-przygotowanie-stolu }

  - id: scenariusz
    title: { pl: Scenariusz, en: The scenario }
    rule: zgrupowanie-wybor-scenariusza
    see: [zgrupowanie-pule-scenariuszy]
    aliases: { pl: [wybór scenariusza], en: [scenario choice] }
    totals: [budzet]
    entries:
      - choice: scenariusz
        shared: true
        label: { pl: Scenariusz wybrany z puli, en: Scenario chosen from the pool }
        options:
          - { id: kluczowe-pozycje, label: { pl: Kluczowe pozycje, en: Key Positions } }
          - { id: inny, label: { pl: Inny, en: Another } }
      - { flag: opisany, when: { scenariusz: kluczowe-pozycje } }
      - { say: gap, rule: zgrupowanie-pule-scenariuszy, quote: brak podpisów wierszy, gaps: [pule-kolumny, pule-gorny-wiersz, pule-dolny-wiersz] }
      - &nieopisany
        say: gap
        when: { opisany: false }
        rule: zgrupowanie-wybor-scenariusza
        quote: opisuje jedynie
        label:
          pl: Ten scenariusz źródło tylko wymienia. Jego zasady weźcie z książki, a koszt forteli i punkty za cele wpiszcie sami.
          en: The source only names this scenario. Take its rules from your book, and enter the stratagems' cost and the points for objectives yourselves.

  - id: fortele
    title: { pl: Fortele Niebieskiego, en: Blue's stratagems }
    rule: zgrupowanie-wybor-forteli
    see: [zgrupowanie-fortele-kluczowych-pozycji]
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
            rule: zgrupowanie-fortele-kluczowych-pozycji
            entries:
              - { count: wyrachowanie, quote: Wyrachowanie | 1 | 1, add: { wydane: 1 }, max: 1, detail: 4 }
              - { count: determinacja, quote: Determinacja | 3 | 1, add: { wydane: 3 }, max: 1, detail: 4 }
              - { count: dogodne-pozycje, quote: Dogodne pozycje | 7 | 1, add: { wydane: 7 }, max: 1, detail: 4 }
              - { count: rozpoznanie, quote: Staranne rozpoznanie | 5 | bez limitu, add: { wydane: 5 }, detail: 4 }
              - { count: wypoczeci, quote: Wypoczęci | 3 | bez limitu, add: { wydane: 3 }, detail: 4 }
              - { count: posterunek, quote: Posterunek | 6 | bez limitu, add: { wydane: 6 }, detail: 4 }
              - { count: wystawienie-s, quote: wystawienie (S) | 3 | bez limitu, add: { wydane: 3 }, detail: 4 }
              - { count: wystawienie-m, quote: wystawienie (M) | 4 | bez limitu, add: { wydane: 4 }, detail: 4 }
              - { count: wystawienie-l, quote: wystawienie (L) | | bez limitu, add: { wydane: gap }, detail: 4 }
              - set: { wystawione: [wystawienie-s, wystawienie-m, wystawienie-l] }
              - count: doplata
                when: { wystawione: { above: 0 } }
                label: { pl: Wystawienia z dopłatą (warunek w książce), en: Deployments with the surcharge (see your book) }
                quote: Koszt rośnie o 1
                add: { wydane: 1 }
              - { say: reconstructed, when: { doplata: { above: 0 } }, quote: Koszt rośnie o 1, columns: [4] }
              - say: illegal
                when: { doplata: { above: wystawione } }
                label: { pl: Dopłat jest więcej niż wystawień., en: There are more surcharges than deployments. }
              - { count: zabezpieczona-pozycja, quote: Zabezpieczona pozycja | | |, add: { wydane: gap }, gaps: [zgrupowanie-koszt-zabezpieczonej], detail: 4 }
              - say: gap
                when: { zabezpieczona-pozycja: { above: 0 } }
                gaps: [zgrupowanie-koszt-zabezpieczonej]
                label:
                  pl: Kosztu i limitu Zabezpieczonej pozycji nie da się odczytać z naszej kopii. Koszt wpisz z książki poniżej.
                  en: Our copy does not show the cost or the limit of Secured Position. Fill in its cost from your book below.
              - say: gap
                when: { wystawienie-l: { above: 0 } }
                gaps: [koszt-wystawienia-l]
                label:
                  pl: Kosztu wystawienia jednostki L nie da się odczytać z naszej kopii. Wpisz go z książki poniżej.
                  en: Our copy does not show the cost of deploying a size L unit. Fill it in from your book below.
              - say: note
                when: { wypoczeci: { above: 0 } }
                quote: Wypoczęci wziętego kilka razy
                label:
                  pl: Źródło nie mówi, czy premie z Wypoczętych wziętych kilka razy się sumują.
                  en: The source does not say whether the speed bonuses add up when their stratagem is taken several times.
              - { say: reconstructed, quote: kolumna kosztu nie ma nagłówka }
          - { count: inne-fortele, label: &inne { pl: Koszt forteli z twojej książki, en: Cost of stratagems from your book } }
          - { when: { inne-fortele: { above: 0 } }, label: *inne, add: { wydane: inne-fortele } }
          - *nieopisany
          - say: illegal
            when: { wydane: { above: budzet } }
            quote: może wydać na fortele najwyżej
            label: { pl: Fortele przekraczają budżet., en: The stratagems exceed the budget. }

  - id: efekty-losowe
    title: { pl: Efekty Losowe, en: Random Effects }
    rule: zgrupowanie-losowanie-efektow
    see: [zgrupowanie-efekty-losowe]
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
            rule: zgrupowanie-efekty-losowe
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
    rule: zgrupowanie-kluczowe-pozycje
    from: Rozmieszczenie znaczników
    until: Punkty zwycięstwa
    entries:
      - recall: [zabezpieczona-pozycja, dogodne-pozycje, rozpoznanie]
        label: { pl: Fortele Niebieskiego, en: Blue's stratagems }

  - id: elementy
    title: { pl: Elementy scenariusza, en: The scenario's elements }
    when: { opisany: false }
    rule: zgrupowanie-wybor-scenariusza
    from: Dodatkowe elementy
    until: opisuje jedynie
    entries: [*nieopisany]

  - id: straz-przednia
    title: { pl: Straż Przednia, en: The Advance Guard }
    rule: zgrupowanie-straz-przednia
    see: [zgrupowanie-zwiad]
    replaces: [zgrupowanie-kosci-zwiadu]
    aliases: { pl: [kości i efekty zwiadu, test zwiadu, wywiad], en: [reconnaissance dice and effects, recon test, scouting] }
    totals: [kosci, efekty-zwiadu]
    entries:
      - { count: wywiad, label: &wywiad { pl: Wywiad armii, en: The army's Intelligence }, initial: 1 }
      - { label: *wywiad, rule: zgrupowanie-test-zwiadu, quote: Liczba kości każdego z was, set: { kosci: wywiad } }
      - choice: postawa
        label: { pl: Postawa, en: Stance }
        options:
          - { id: nie-wysylac, quote: Nie wysyłać … | 0 | 1, add: { kosci: 0, efekty-zwiadu: 1 }, detail: 2 }
          - { id: ostrozny, quote: Ostrożny zwiad … | +1 |, add: { kosci: 1, efekty-zwiadu: gap }, detail: 2 }
          - { id: agresywny, quote: Przemieszczenie | +2 | 2, add: { kosci: 2, efekty-zwiadu: 2 }, detail: 2 }
          - { id: bardzo-agresywny, quote: Bardzo agresywny … | +3 | 2, add: { kosci: 3, efekty-zwiadu: 2 }, detail: 2 }

  - id: ryzyko
    rule: zgrupowanie-test-ryzyka
    entries:
      - { recall: [postawa], label: { pl: Straż Przednia, en: The Advance Guard } }

  - id: test-zwiadu
    rule: zgrupowanie-test-zwiadu
    see: [zgrupowanie-przyklad-zwiadu]
    totals: [kosci, efekty-zwiadu]
    entries:
      - again: [wywiad]
      - { claim: zwiad, label: { pl: "Kto wygrał test?", en: "Who won the test?" } }
      - when: { zwiad: true }
        label: { pl: Wygrany Test Zwiadu, en: Test won }
        quote: Wygrana daje +1
        add: { efekty-zwiadu: 1 }
      - { say: note, when: { postawa: nie-wysylac }, quote: nie korzysta z zasady Zwiadowcy }
      - &ostrozny
        say: gap
        when: { postawa: ostrozny }
        rule: zgrupowanie-straz-przednia
        quote: Ostrożny zwiad … | +1 |
        label:
          pl: Liczby efektów tej postawy brak w naszej kopii.
          en: Our copy lacks this stance's number of effects.
      - say: reconstructed
        when: { postawa: ostrozny }
        rule: zgrupowanie-straz-przednia
        quote: Ostrożny zwiad … | +1 |
        label: { pl: Premia +1 jest naszym wnioskiem., en: The +1 is our inference. }
      - { say: reconstructed, rule: zgrupowanie-straz-przednia, quote: Kolumna „Kości” to }

  - id: efekty-zwiadu
    title: { pl: Efekty Zwiadu, en: Reconnaissance Effects }
    rule: zgrupowanie-wybor-efektow-zwiadu
    see: [zgrupowanie-efekty-zwiadu]
    totals: [efekty-zwiadu, wybrane]
    entries:
      - say: verdict
        when: { zwiad: true }
        quote: Pierwszy efekt bierze
        label: { pl: pierwszy wybór, en: first pick }
      - rule: zgrupowanie-efekty-zwiadu
        entries:
          - { claim: flankowanie, quote: Flankowanie |, detail: 3 }
          - { claim: forsowny-marsz, quote: Forsowny marsz |, detail: 3 }
          - { claim: jezyk, quote: Pochwycenie języka |, detail: 3 }
          - { claim: pozoranci, quote: Pozoranci |, detail: 3 }
          - { claim: wysunieta-pozycja, quote: Wysunięta pozycja |, detail: 3 }
          - { claim: harce, quote: Udane harce … Wskazana, label: { pl: Udane harce, en: Successful Skirmishing }, detail: 3 }
          - claim: drugie-harce
            quote: Udane harce … Wskazana
            label: { pl: Udane harce (druga pozycja), en: Successful Skirmishing (second entry) }
            detail: 3
      - label: { pl: Wybrane efekty, en: Effects picked }
        set: { wybrane: [flankowanie, forsowny-marsz, jezyk, pozoranci, wysunieta-pozycja, harce, drugie-harce] }
      - *ostrozny
      - say: illegal
        when: { wybrane: { above: efekty-zwiadu } }
        label: { pl: "Więcej efektów, niż dał Zwiad.", en: More effects than reconnaissance gave. }

  - id: wystawienie
    rule: zgrupowanie-wystawienie-armii
    entries:
      - say: gap
        rule: zgrupowanie-kluczowe-pozycje
        quote: nie ma mapki scenariusza
        label:
          pl: Strefy rozstawienia są w książce, na mapce scenariusza. Nasza kopia nie ma mapek.
          en: The deployment zones are in the book, on the scenario's map. Our copy has no maps.
      - { say: verdict, when: { czerwony: true }, quote: Zaczyna Czerwony Gracz, label: { pl: pierwszeństwo w wystawianiu, en: first to deploy } }
      - { recall: [jezyk], label: { pl: Przed wystawianiem, en: Before deploying } }
      - recall:
          [flankowanie, forsowny-marsz, wysunieta-pozycja, wystawienie-s, wystawienie-m, wystawienie-l, posterunek, opoznienie]
        label: { pl: W trakcie wystawiania, en: While deploying }
      - { recall: [pozoranci, harce, drugie-harce], label: { pl: Po wystawieniu, en: After deploying } }

  - id: runda
    title: { pl: Rundy, en: The rounds }
    looped: true
    rule: zgrupowanie-przebieg-rundy
    see: [zgrupowanie-znaczniki-celu]
    aliases: { pl: [licznik rund], en: [round counter] }
    entries:
      - label: { pl: W tej rundzie, en: In this round }
        when: { runda: { is: 1 } }
        rule: zgrupowanie-efekty-losowe
        quote: Braki amunicji | Gdy rusza pierwsza runda
        spelled: { pierwsza: 1 }
        entries:
          - recall: [braki-amunicji, panika, straty-marszowe, wypoczeci]
          - { say: note, when: { wylosowane: { above: 1 } }, rule: zgrupowanie-losowanie-efektow, quote: Na tę samą jednostkę … tylko 1 efekt }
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
                rule: zgrupowanie-punkty-za-cele
                quote: dają od 0 do 6 VP
                max: 6
              - { count: za-progiem, label: { pl: Jednostki za progiem ucieczki, en: Units past the flight threshold } }
              - count: w-stanie
                label: { pl: Inne jednostki w stanie oznaczonym w książce ikoną, en: Other units in the state that the book shows as an icon }
              - { toggle: dowodca, label: { pl: Stracony Dowódca lub Głównodowodzący, en: Commander or Commander-in-Chief lost } }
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
        rule: zgrupowanie-koniec-gry
        quote: Bitwę przerywa Odwrót
        label: { pl: Odwrót i koniec bitwy, en: Retreat and end of the battle }

  - id: wynik
    title: { pl: Punkty zwycięstwa, en: Victory points }
    rule: zgrupowanie-koniec-gry
    see: [zgrupowanie-punkty-za-cele, zgrupowanie-przyklad-punktacji]
    replaces: [zgrupowanie-punkty-zwyciestwa]
    aliases:
      pl: [punkty zwycięstwa, VP, punktacja, wynik bitwy, kto wygrał, koniec gry]
      en: [victory points, score sheet, scoring, who won, game end]
    examples:
      - label: { pl: "Przykład z książki: Michał i Baśka", en: "The book's example: Michał and Baśka" }
        values:
          { jednostki: 4, w-stanie: 2, znacznik-1: opponent, znacznik-2: opponent, opponent.jednostki: 5, opponent.za-progiem: 3 }
    entries:
      - { again: [znacznik-1, znacznik-2, znacznik-3], label: *kontrola }
      - { again: [punkty-scenariusza, jednostki, za-progiem, w-stanie, dowodca, odwrot], label: *stan-armii }
      - set: { wylaczone: [za-progiem, w-stanie] }
      - say: illegal
        when: { wylaczone: { above: jednostki } }
        label: { pl: Strat jest więcej niż jednostek., en: There are more losses than units. }

      - when: { opisany: true }
        rule: zgrupowanie-kluczowe-pozycje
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
      - rule: zgrupowanie-punkty-za-cele
        entries:
          - { when: { opisany: false }, label: *wpisane, add: { cele: punkty-scenariusza } }
          - { say: note, when: { opponent.odwrot: true }, quote: Po Odwrocie armii przeciwnika }
          - { cap: cele, max: 6, quote: do limitu 6 VP, label: { pl: Ponad limit 6 VP, en: Over the limit of 6 VP } }
          - { sum: true, add: { vp: cele }, label: { pl: Cele scenariusza, en: Scenario objectives } }

      - rule: zgrupowanie-punkty-za-straty-wroga
        entries:
          - { per: opponent.za-progiem, quote: Za każdą jednostkę wroga za progiem ucieczki | 1, add: { straty: 1 } }
          - per: opponent.w-stanie
            every: 2
            label: { pl: Każde 2 wrogie jednostki w stanie z ikoną, en: Every 2 enemy units in the icon's state }
            quote: Za każde 2 jednostki … | 1
            add: { straty: 1 }
          - when: { opponent.wylaczone: { atLeast: { half: opponent.jednostki } } }
            label: { pl: Co najmniej połowa wrogów za progiem lub w stanie z ikoną, en: At least half the enemy fled or in the icon's state }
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
            gaps: [stan-punktowany]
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
