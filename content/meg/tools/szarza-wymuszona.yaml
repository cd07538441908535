kind: calculator
title: { pl: Czy szarża jest wymuszona, en: Is the charge forced? }
summary: { pl: Czy oddział musi szarżować., en: Whether a unit has to charge. }
aliases: { pl: [przymus szarży, musi szarżować], en: [must charge, compulsory charge] }
order: 30
rule: szarza-wymuszona
entries:
  - choice: oddzial
    label: { pl: Oddział, en: Unit }
    options:
      - { id: lance, quote: lancami (Lc) | }
      - { id: niestrzelajacy, label: { pl: "Inny, który nie strzela", en: Another that does not shoot } }
      - { id: strzelajacy, label: { pl: "Inny, który strzela", en: Another that shoots } }
  - when: { oddzial: [lance, niestrzelajacy] }
    entries:
      - { count: odleglosc, label: { pl: "Odległość do wroga w SP, zaokrąglona w górę", en: "Distance to the enemy in BW, rounded up" }, initial: 1 }
      - { flag: blisko, when: { oddzial: lance, odleglosc: { atMost: 3 } }, quote: lancami (Lc) | do 3 SP }
      - { flag: blisko, when: { odleglosc: { atMost: 1 } }, quote: nie strzela | do 1 SP }
  - count: mniej
    when: { blisko: true }
    label: { pl: O ile przewag mniej miałby w walce szarżowej, en: Claims it would be down in the charge combat }
  - { say: verdict, when: { blisko: false }, quote: musi szarżować na wroga, label: { pl: Nie musi szarżować, en: It need not charge } }
  - say: verdict
    when: { mniej: { atLeast: 3 } }
    quote: &przewagi o co najmniej 3 przewagi mniej
    label: { pl: Nie musi szarżować, en: It need not charge }
  - when: { blisko: true, mniej: { below: 3 } }
    quote: *przewagi
    entries:
      - { say: verdict, quote: musi szarżować na wroga, label: { pl: Musi szarżować, en: It must charge } }
      - { say: note, quote: Niechcianą szarżę można powstrzymać }
