kind: stepper
title: { pl: Przygotowanie gry krok po kroku, en: Set-up step by step }
summary:
  pl: Od armii i stołu, przez Zwiad i rundy, do liczenia punktów.
  en: From the armies and the table, through reconnaissance and the rounds, to scoring.
aliases:
  pl: [jak zacząć bitwę, początek gry, licznik rund]
  en: [setup, how to start a battle, round counter]
level: zgrupowanie
order: 50
loop: { label: { pl: Runda, en: Round }, times: 5, rule: zgrupowanie-przebieg-rundy, quote: Bitwa ma 5 rund }
steps:
  - rule: zgrupowanie-przygotowanie-armii
  - { rule: zgrupowanie-czerwony-i-niebieski, tool: zgrupowanie-wyrownanie-sil }
  - rule: zgrupowanie-przygotowanie-stolu
  - rule: zgrupowanie-wybor-scenariusza
  - rule: zgrupowanie-pule-scenariuszy
  - { rule: zgrupowanie-wybor-forteli, tool: zgrupowanie-wyrownanie-sil }
  - { rule: zgrupowanie-losowanie-efektow, tool: zgrupowanie-wyrownanie-sil }
  - { rule: zgrupowanie-kluczowe-pozycje, from: Rozmieszczenie znaczników, until: Punkty zwycięstwa }
  - rule: zgrupowanie-zwiad
  - rule: zgrupowanie-straz-przednia
  - rule: zgrupowanie-test-ryzyka
  - { rule: zgrupowanie-test-zwiadu, tool: zgrupowanie-kosci-zwiadu }
  - rule: zgrupowanie-wybor-efektow-zwiadu
  - rule: zgrupowanie-wystawienie-armii
  - { rule: zgrupowanie-przebieg-rundy, looped: true }
  - { rule: zgrupowanie-koniec-gry, tool: zgrupowanie-punkty-zwyciestwa }
