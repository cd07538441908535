kind: stepper
title: { pl: Przygotowanie gry krok po kroku, en: Set-up step by step }
summary:
  pl: Od armii i stołu, przez Zwiad i rundy, do liczenia punktów.
  en: From the armies and the table, through reconnaissance and the rounds, to scoring.
aliases:
  pl: [jak zacząć bitwę, początek gry, licznik rund]
  en: [setup, how to start a battle, round counter]
level: podjazd
order: 10
loop: { label: { pl: Runda, en: Round }, times: 5, rule: podjazd-przebieg-rundy, quote: Bitwa ma 5 rund }
steps:
  - rule: podjazd-przygotowanie-armii
  - { rule: podjazd-czerwony-i-niebieski, tool: podjazd-wyrownanie-sil }
  - rule: podjazd-przygotowanie-stolu
  - { rule: podjazd-wybor-scenariusza, tool: podjazd-wyrownanie-sil }
  - { rule: podjazd-wybor-forteli, tool: podjazd-wyrownanie-sil }
  - { rule: podjazd-losowanie-efektow, tool: podjazd-wyrownanie-sil }
  - { rule: podjazd-kluczowe-pozycje, from: Rozmieszczenie znaczników, until: Punkty zwycięstwa }
  - rule: podjazd-zwiad
  - { rule: podjazd-test-zwiadu, tool: podjazd-kosci-zwiadu }
  - rule: podjazd-wybor-efektow-zwiadu
  - rule: podjazd-wystawienie-armii
  - { rule: podjazd-przebieg-rundy, looped: true }
  - { rule: podjazd-koniec-gry, tool: podjazd-punkty-zwyciestwa }
