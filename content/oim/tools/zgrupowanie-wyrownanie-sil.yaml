kind: calculator
title: { pl: Wyrównanie sił, en: Balancing the armies }
summary:
  pl: Kolory graczy, scenariusz, budżet na fortele i Efekty Losowe.
  en: The players' colours, the scenario, the stratagem budget and Random Effects.
aliases:
  pl: [balans, różnica punktów siły, budżet na fortele, efekty losowe, czerwony niebieski, wybór scenariusza]
  en: [balance, strength difference, stratagem budget, random effects, red blue, scenario choice]
level: zgrupowanie
order: 51
totals:
  - { id: budzet, label: { pl: Budżet, en: Budget } }
  - { id: wydane, label: { pl: Wydane, en: Spent }, unit: { pl: pkt, en: pts } }
  - { id: losowania, label: { pl: Losowania, en: Rolls } }
  - { id: efekty, label: { pl: Efekty, en: Effects } }
  - { id: wylosowane, shown: never }
  - { id: wystawione, shown: never }
rule: zgrupowanie-czerwony-i-niebieski
entries:
  - { count: moja, label: { pl: Moje Punkty Siły, en: My Strength Points }, range: [0, 999], initial: 10 }
  - { count: rywala, label: { pl: Punkty Siły przeciwnika, en: Opponent's Strength Points }, range: [0, 999], initial: 10 }
  - when: { moja: { above: rywala } }
    entries:
      - { say: verdict, quote: więcej punktów | Czerwony, label: { pl: "Jesteś Czerwony, przeciwnik Niebieski.", en: "You are Red, your opponent Blue." } }
      - rule: zgrupowanie-wybor-forteli
        label: &roznica { pl: Różnica sił, en: Difference in strength }
        set: { budzet: moja }
        subtract: { budzet: rywala }
  - when: { moja: { below: rywala } }
    entries:
      - { say: verdict, quote: mniej punktów | Niebieski, label: { pl: "Jesteś Niebieski, przeciwnik Czerwony.", en: "You are Blue, your opponent Red." } }
      - { rule: zgrupowanie-wybor-forteli, label: *roznica, set: { budzet: rywala }, subtract: { budzet: moja } }
  - say: verdict
    when: { moja: { is: rywala } }
    quote: test przeciwstawny 1 kością
    label: { pl: Zwycięzca testu przeciwstawnego 1 kością jest Niebieski., en: The winner of an opposed test with 1 die is Blue. }

  - choice: scenariusz
    label: { pl: Scenariusz wybrany z puli, en: Scenario chosen from the pool }
    options:
      - { id: kluczowe-pozycje, label: { pl: Kluczowe pozycje, en: Key Positions } }
      - { id: inny, label: { pl: Inny, en: Another } }
  - { say: note, rule: zgrupowanie-wybor-scenariusza, quote: z puli wyznaczonej przez postawy }
  - { say: gap, rule: zgrupowanie-pule-scenariuszy, quote: brak podpisów wierszy }

  - label: { pl: Fortele Niebieskiego, en: Blue's stratagems }
    when: { scenariusz: kluczowe-pozycje, budzet: { above: 0 } }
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
        label: { pl: Z nich z dopłatą (jej warunek sprawdź w książce), en: "Of these, with the surcharge (see your book for when)" }
        quote: Koszt rośnie o 1
        add: { wydane: 1 }
      - { say: reconstructed, when: { doplata: { above: 0 } }, quote: Koszt rośnie o 1, columns: [4] }
      - say: illegal
        when: { doplata: { above: wystawione } }
        label: { pl: Dopłat jest więcej niż wystawień., en: There are more surcharges than deployments. }
      - { toggle: zabezpieczona-pozycja, quote: Zabezpieczona pozycja | | |, add: { wydane: gap }, detail: 4 }
      - say: gap
        when: { any: [{ zabezpieczona-pozycja: true }, { wystawienie-l: { above: 0 } }] }
        label:
          pl: Kosztu wybranego fortelu nie da się odczytać z naszej kopii. Wyłącz go tutaj i wpisz koszt z książki w ostatnim polu.
          en: Our copy does not show the cost of a stratagem you took. Turn it off here and enter your book's cost in the last field.
      - { say: note, when: { wypoczeci: { above: 0 } }, quote: Wypoczęci wziętego kilka razy }
      - { say: reconstructed, quote: kolumna kosztu nie ma nagłówka }
  - when: { budzet: { above: 0 } }
    rule: zgrupowanie-wybor-forteli
    entries:
      - { count: inne-fortele, label: &inne { pl: Koszt forteli z twojej książki, en: Cost of stratagems from your book } }
      - { when: { inne-fortele: { above: 0 } }, label: *inne, add: { wydane: inne-fortele } }
  - say: illegal
    when: { wydane: { above: budzet } }
    rule: zgrupowanie-wybor-forteli
    quote: może wydać na fortele najwyżej
    label: { pl: Fortele przekraczają budżet., en: The stratagems exceed the budget. }

  - when: { not: { wydane: { atLeast: budzet } } }
    rule: zgrupowanie-losowanie-efektow
    entries:
      - label: { pl: Po 1 losowaniu za niewydany punkt, en: 1 roll for each unspent point }
        quote: wylosować 1 Efekt Losowy za każdy
        set: { losowania: budzet, efekty: budzet }
        subtract: { losowania: wydane, efekty: wydane }
      - { cap: efekty, max: 3, quote: najwyżej 3 efekty, label: { pl: Działają najwyżej 3 efekty, en: At most 3 effects apply } }
      - { say: note, quote: Gdy efekt się powtórzy }
      - { say: note, when: { losowania: { above: 3 } }, quote: ponad 3 efekty zatrzymuje 3 }
      - { say: note, when: { losowania: { above: 5 } }, quote: tylko pięć efektów, spelled: { pięć: 5 } }
      - { say: note, quote: Na tę samą jednostkę }
      - label: { pl: Wylosowane efekty (powtórkę przerzuć), en: Effects rolled (re-roll a repeat) }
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
        when: { wylosowane: { above: losowania } }
        label: { pl: Zaznaczono więcej efektów niż losowań., en: More effects are ticked than there are rolls. }
