kind: calculator
title: { pl: Wyrównanie sił, en: Balancing the armies }
summary:
  pl: Kolory graczy, scenariusz, budżet na fortele i Efekty Losowe.
  en: The players' colours, the scenario, the stratagem budget and Random Effects.
aliases:
  pl: [balans, różnica punktów siły, budżet na fortele, efekty losowe, czerwony niebieski, wybór scenariusza]
  en: [balance, strength difference, stratagem budget, random effects, red blue, scenario choice]
level: podjazd
order: 11
totals:
  - { id: budzet, label: { pl: Budżet, en: Budget } }
  - { id: wydane, label: { pl: Wydane, en: Spent }, unit: { pl: pkt, en: pts } }
  - { id: losowania, label: { pl: Losowania, en: Rolls } }
  - { id: efekty, label: { pl: Efekty, en: Effects } }
  - { id: wylosowane, shown: never }
rule: podjazd-czerwony-i-niebieski
entries:
  - { count: moja, label: { pl: Moje Punkty Siły, en: My Strength Points }, range: [0, 999], initial: 10 }
  - { count: rywala, label: { pl: Punkty Siły przeciwnika, en: Opponent's Strength Points }, range: [0, 999], initial: 10 }
  - when: { moja: { above: rywala } }
    entries:
      - { say: verdict, quote: więcej punktów | Czerwony, label: { pl: "Jesteś Czerwony, przeciwnik Niebieski.", en: "You are Red, your opponent Blue." } }
      - rule: podjazd-wybor-forteli
        label: &roznica { pl: Różnica sił, en: Difference in strength }
        set: { budzet: moja }
        subtract: { budzet: rywala }
  - when: { moja: { below: rywala } }
    entries:
      - { say: verdict, quote: mniej punktów | Niebieski, label: { pl: "Jesteś Niebieski, przeciwnik Czerwony.", en: "You are Blue, your opponent Red." } }
      - { rule: podjazd-wybor-forteli, label: *roznica, set: { budzet: rywala }, subtract: { budzet: moja } }
  - say: verdict
    when: { moja: { is: rywala } }
    quote: test przeciwstawny 1 kością
    label: { pl: Zwycięzca testu przeciwstawnego 1 kością jest Niebieski., en: The winner of an opposed test with 1 die is Blue. }

  - choice: scenariusz
    label: { pl: Dostępne scenariusze, en: Scenarios on offer }
    rule: podjazd-wybor-scenariusza
    options:
      - { id: kluczowe-pozycje, quote: Kluczowe pozycje | 0 }
      - { id: potyczka, quote: Potyczka | 0, when: { budzet: { above: 0 } } }
      - { id: obrona-pozycji, quote: Obrona Pozycji | 3, when: { budzet: { atLeast: 3 } }, subtract: { budzet: 3 } }
      - { id: furaz, quote: Furaż | 5, when: { budzet: { atLeast: 5 } }, subtract: { budzet: 5 } }
  - { say: gap, when: { not: { scenariusz: kluczowe-pozycje } }, rule: podjazd-wybor-scenariusza, quote: opisuje jedynie }

  - label: { pl: Fortele Niebieskiego, en: Blue's stratagems }
    when: { scenariusz: kluczowe-pozycje, budzet: { above: 0 } }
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
  - when: { budzet: { above: 0 }, not: { scenariusz: kluczowe-pozycje } }
    rule: podjazd-wybor-forteli
    entries:
      - { count: inne-fortele, label: &inne { pl: Koszt forteli z twojej książki, en: Cost of stratagems from your book } }
      - { when: { inne-fortele: { above: 0 } }, label: *inne, add: { wydane: inne-fortele } }
  - say: illegal
    when: { wydane: { above: budzet } }
    rule: podjazd-wybor-forteli
    quote: może wydać na fortele najwyżej
    label: { pl: Fortele przekraczają budżet., en: The stratagems exceed the budget. }

  - when: { not: { wydane: { atLeast: budzet } } }
    rule: podjazd-losowanie-efektow
    entries:
      - label: { pl: Po 1 losowaniu za niewydany punkt, en: 1 roll for each unspent point }
        quote: wylosować 1 Efekt Losowy za każdy
        set: { losowania: budzet, efekty: budzet }
        subtract: { losowania: wydane, efekty: wydane }
      - { cap: efekty, max: 3, quote: najwyżej 3 efekty, label: { pl: Działają najwyżej 3 efekty, en: At most 3 effects apply } }
      - { say: note, quote: Gdy efekt się powtórzy }
      - { say: note, when: { losowania: { above: 3 } }, quote: ponad 3 efekty zatrzymuje 3 }
      - { say: note, when: { losowania: { above: 5 } }, quote: tylko pięć efektów, spelled: { pięć: 5 } }
      - label: { pl: Wylosowane efekty (powtórkę przerzuć), en: Effects rolled (re-roll a repeat) }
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
        when: { wylosowane: { above: losowania } }
        label: { pl: Zaznaczono więcej efektów niż losowań., en: More effects are ticked than there are rolls. }
