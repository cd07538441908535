kind: calculator
title: { pl: Największy blok, en: The largest block }
summary: { pl: Ile oddziałów dowódca ruszy jednym blokiem., en: How many units a general can move as a block. }
aliases: { pl: [ruch blokowy, wielkość bloku], en: [block move, block size] }
order: 40
totals:
  - { id: blok, label: { pl: OB w bloku, en: UGs in the block } }
rule: ruchy-blokowe
entries:
  - choice: stopien
    quote: Stopień dowódcy |
    options:
      - { id: md, quote: MD | 2 OB, set: { blok: 2 } }
      - { id: kd, quote: KD | 3 OB, set: { blok: 3 } }
      - { id: ud, quote: UD | 4 OB, set: { blok: 4 } }
      - { id: ld, quote: LD | 5 OB, set: { blok: 5 } }
  - { say: note, quote: Jeden HoB stykający się }
