kind: calculator
title: { pl: Kości i efekty Zwiadu, en: Reconnaissance dice and effects }
summary:
  pl: Iloma kośćmi rzucasz w Teście Zwiadu i ile efektów wybierasz.
  en: How many dice you roll in the Reconnaissance Test, and how many effects you choose.
aliases: { pl: [test zwiadu, wywiad], en: [recon test, scouting] }
level: podjazd
order: 12
totals:
  - { id: kosci, label: { pl: Kości, en: Dice } }
  - { id: efekty, label: { pl: Efekty, en: Effects } }
rule: podjazd-test-zwiadu
entries:
  - { count: wywiad, label: &wywiad { pl: Wywiad armii, en: The army's Intelligence }, initial: 1 }
  - { label: *wywiad, quote: Liczba kości każdego z was, set: { kosci: wywiad } }
  - choice: wynik
    label: { pl: Wynik testu, en: Result of the test }
    options:
      - { id: wygrana, quote: Wygrana | 2, set: { efekty: 2 } }
      - { id: przegrana, quote: Przegrana | 1, set: { efekty: 1 } }
  - { say: note, quote: zasada Zwiadowcy nie działa }
