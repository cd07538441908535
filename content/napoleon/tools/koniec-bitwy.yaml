kind: calculator
title: { pl: Czy bitwa się kończy, en: Does the battle end? }
summary: { pl: Warunki końca bitwy i wycofania dla jednej armii., en: "The conditions for ending the battle or withdrawing, for one army." }
aliases: { pl: [koniec bitwy, wycofanie, załamanie morale], en: [game end, withdrawal, collapse] }
order: 20
rule: koniec-bitwy
doubts:
  - id: strata
    conflict: spadek-morale
    assumed: co-najmniej
    readings:
      - { id: co-najmniej, label: { pl: załamuje także strata ponad 3 poziomów, en: a loss of over 3 levels collapses an army too } }
      - { id: rowno, label: { pl: załamuje tylko strata dokładnie 3 poziomów, en: only a loss of exactly 3 levels collapses an army } }
entries:
  - { count: tura, label: { pl: Kończy się tura, en: The turn now ending }, range: [1, 30] }
  - { count: limit, label: { pl: Ustalona liczba tur, en: Agreed number of turns }, quote: domyślnie 6, range: [1, 30], initial: 6 }
  - { count: spadek, label: { pl: Poziomy morale stracone w tej turze, en: Morale levels lost this turn }, range: [0, 9] }
  - choice: morale
    label: { pl: Morale armii, en: Army morale }
    options:
      - { id: wyzsze, label: { pl: Wyższe, en: Higher } }
      - { id: chwiejne, label: { pl: Chwiejne, en: Shaky } }
      - { id: zalamanie, label: { pl: Załamanie, en: Collapse } }
  - { toggle: podstawa, label: { pl: Kontroluje własną podstawę operacyjną, en: Holds its own base of operations }, initial: true }
  - { toggle: komplet, when: { podstawa: true }, label: { pl: Kontroluje wszystkie punkty strategiczne, en: Holds every strategic point } }

  - when: { any: [{ morale: zalamanie }, { spadek: { is: 3 } }, { spadek: { atLeast: 3 }, strata: co-najmniej }] }
    rule: zalamanie-morale-armii
    quote: &zalamanie straci 3 lub więcej poziomów
    entries:
      - flag: koniec
      - { say: verdict, quote: *zalamanie, label: { pl: "Załamanie: bitwa kończy się od razu.", en: "Collapse: the battle ends at once." } }
  - { say: note, when: { spadek: { above: 3 } }, quote: o spadku o co najmniej 3 }
  - when: { koniec: false, komplet: true, tura: { atLeast: 3 } }
    quote: &pole Na koniec trzeciej lub późniejszej
    spelled: { trzeciej: 3 }
    entries:
      - flag: koniec
      - { say: verdict, quote: *pole, label: { pl: "Pole opanowane: bitwa się kończy.", en: "The field is held: the battle ends." } }
  - when: { koniec: false, tura: { atLeast: limit } }
    entries:
      - flag: koniec
      - { say: verdict, quote: Limit tur, label: { pl: "Limit tur: bitwa się kończy.", en: "Turn limit: the battle ends." } }
  - when: { koniec: false }
    rule: wycofanie-z-bitwy
    entries:
      - { flag: wolno, when: { podstawa: true, any: [{ morale: chwiejne }, { spadek: { is: 2 } }] }, quote: o 2 poziomy }
      - { say: verdict, when: { wolno: true }, label: { pl: "Bitwa trwa, ale armia może się wycofać.", en: "The battle goes on, but the army may withdraw." } }
      - { say: verdict, when: { wolno: false }, label: { pl: Bitwa trwa. Armia nie może się wycofać., en: The battle goes on. The army may not withdraw. } }
