kind: calculator
title: { pl: Następca dowódcy dywizji, en: Replacement division commander }
summary: { pl: "Rzut na nowego generała, gdy nie masz talii.", en: The roll for a new general when you have no deck. }
aliases: { pl: [nowy generał, eliminacja generała], en: [new general, general killed] }
order: 30
totals:
  - { id: poziom, label: { pl: Poziom dowodzenia, en: Command level } }
rule: eliminacja-generala
entries:
  - choice: rzut
    quote: k6 | Nowy generał
    options:
      - { id: niski, quote: Ostrożny | 1, set: { poziom: 1 } }
      - { id: sredni, quote: Neutralny | 2, set: { poziom: 2 } }
      - { id: wysoki, quote: Agresywny | 2, set: { poziom: 2 } }
  - { say: verdict, when: { rzut: niski }, quote: Ostrożny, columns: [2] }
  - { say: verdict, when: { rzut: sredni }, quote: Neutralny, columns: [2] }
  - { say: verdict, when: { rzut: wysoki }, quote: Agresywny, columns: [2] }
  - { say: note, quote: zapowiada kilka skutków }
