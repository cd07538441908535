kind: calculator
title: { pl: Kości i efekty Zwiadu, en: Reconnaissance dice and effects }
summary:
  pl: Iloma kośćmi rzucasz w Teście Zwiadu i ile efektów wybierasz.
  en: How many dice you roll in the Reconnaissance Test, and how many effects you choose.
aliases: { pl: [test zwiadu, wywiad], en: [recon test, scouting] }
level: zgrupowanie
order: 52
totals:
  - { id: kosci, label: { pl: Kości, en: Dice } }
  - { id: efekty, label: { pl: Efekty, en: Effects } }
rule: zgrupowanie-test-zwiadu
entries:
  - { count: wywiad, label: &wywiad { pl: Wywiad armii, en: The army's Intelligence }, initial: 1 }
  - { label: *wywiad, quote: Liczba kości każdego z was, set: { kosci: wywiad } }
  - choice: postawa
    label: { pl: Postawa Straży Przedniej, en: The Advance Guard's stance }
    rule: zgrupowanie-straz-przednia
    options:
      - { id: nie-wysylac, quote: Nie wysyłać … | 0 | 1, add: { kosci: 0, efekty: 1 } }
      - { id: ostrozny, quote: Ostrożny zwiad … | +1 |, add: { kosci: 1, efekty: gap } }
      - { id: agresywny, quote: Przemieszczenie | +2 | 2, add: { kosci: 2, efekty: 2 } }
      - { id: bardzo-agresywny, quote: Bardzo agresywny … | +3 | 2, add: { kosci: 3, efekty: 2 } }
  - { toggle: wygrana, label: { pl: Wygrany Test Zwiadu, en: Test won }, quote: Wygrana daje +1, add: { efekty: 1 } }
  - { say: note, when: { postawa: nie-wysylac }, quote: nie korzysta z zasady Zwiadowcy }
  - say: gap
    when: { postawa: ostrozny }
    rule: zgrupowanie-straz-przednia
    quote: Ostrożny zwiad … | +1 |
    label:
      pl: Liczby efektów tej postawy brak w naszej kopii, a premia +1 jest naszym wnioskiem.
      en: Our copy lacks this stance's number of effects, and the +1 is our inference.
  - { say: reconstructed, rule: zgrupowanie-straz-przednia, quote: Kolumna „Kości” to }
