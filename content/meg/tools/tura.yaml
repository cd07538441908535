kind: stepper
title: { pl: Tura krok po kroku, en: The turn step by step }
summary:
  pl: Wszystkie kroki tury po kolei, z licznikiem tur.
  en: Every step of the turn in order, with a turn count.
aliases:
  pl: [sekwencja tury, przebieg tury, fazy, licznik tur]
  en: [turn sequence, phases, turn counter]
order: 10
loop: { label: { pl: Tura, en: Turn } }
steps:
  - { rule: faza-kart, split: true }
  - { rule: faza-szarz-deklaracje, split: true, until: Dalej odpowiedzi, tool: szarza-wymuszona }
  - { rule: faza-szarz-odpowiedzi, split: true, until: Dalej ruch }
  - { rule: faza-szarz-ruch, split: true, until: Dalej walka }
  - { rule: faza-szarz-walka, split: true, until: Dalej faza, tool: kto-testuje-zap }
  - { rule: faza-ostrzalu, split: true, until: Dalej faza }
  - { rule: faza-ruchu, split: true, until: Dalej faza }
  - { rule: faza-walki, split: true, until: Dalej faza, tool: kto-testuje-zap }
  - { rule: faza-konca-tury, split: true, until: Nową turę otwiera }
