format: 2
language: pl
wording: restated
title: { pl: Ogniem i Mieczem, en: By Fire and Sword }
shortTitle: { pl: Ogniem i Mieczem, en: By Fire and Sword }
summary:
  pl: Przygotowanie bitwy, wyrównywanie sił, zwiad, punktacja i scenariusz Kluczowe pozycje na poziomach Podjazd i Zgrupowanie, bez zasad ruchu i walki.
  en: Setting up, balancing armies, reconnaissance, scoring and the Key Positions scenario at the Podjazd and Zgrupowanie levels, without the movement and combat rules.
publisher: Wargamer
scope:
  pl: scenariusze, bez zasad ruchu i walki
  en: scenarios, not the movement and combat rules
document:
  kind: supplement
  title: { pl: Scenariusze (wersja demonstracyjna), en: Scenario book (demo) }
notice:
  pl: >-
    Wersja demonstracyjna opisuje tylko jeden scenariusz na każdy poziom, a pełne wydanie może się od niej różnić.
    Nasza kopia nie ma map ani ikon, więc stref rozstawienia i miejsc oznaczonych jako luki trzeba szukać w książce.
  en: >-
    The demo describes only one scenario for each level, and the full edition may differ from it.
    Our copy has no maps or icons, so look in your book for the deployment zones and anything marked as a gap.
    The English names are our own and may not match the English edition.
accent: crimson
emblem: M8 42l5-5M9 33l8 8M12 36C24 27 34 19 42 8c-2 13-14 23-28 30M40 42l-5-5M39 33l-8 8M36 36C24 27 14 19 6 8c2 13 14 23 28 30M24 4c1 4 4.5 5 4.5 9a4.5 4.5 0 0 1-9 0c0-2 1-3 2-4 .5 1 1 1.5 1.5 1.5C23 8 23 6 24 4z
levels:
  - id: podjazd
    title: Podjazd
  - id: zgrupowanie
    title: Zgrupowanie
highlights:
  - tool: podjazd-bitwa
  - tool: zgrupowanie-bitwa
  - rule: podjazd-efekty-losowe
    title: { pl: Efekty Losowe, en: Random Effects }
  - rule: podjazd-efekty-zwiadu
    title: { pl: Efekty Zwiadu, en: Reconnaissance Effects }
  - sheet: podjazd
    level: podjazd
    title: { pl: Ściąga, en: Reference sheet }
  - sheet: zgrupowanie
    level: zgrupowanie
    title: { pl: Ściąga, en: Reference sheet }
  - rule: poziomy-rozgrywki
    title: { pl: Wybór poziomu, en: Choosing a level }
  - page: glossary
chapters:
  - id: wprowadzenie
    title: { pl: Wprowadzenie, en: Introduction }
  - id: podjazd-przygotowanie-gry
    title: { pl: Przygotowanie gry, en: Setting up }
    level: podjazd
  - id: podjazd-zwiad-i-bitwa
    title: { pl: Zwiad i bitwa, en: Reconnaissance and battle }
    level: podjazd
  - id: podjazd-punktacja
    title: { pl: Koniec gry i punktacja, en: Ending and scoring }
    level: podjazd
  - id: podjazd-scenariusze
    title: { pl: Scenariusze, en: Scenarios }
    level: podjazd
  - id: zgrupowanie-przygotowanie-gry
    title: { pl: Przygotowanie gry, en: Setting up }
    level: zgrupowanie
  - id: zgrupowanie-zwiad-i-bitwa
    title: { pl: Zwiad i bitwa, en: Reconnaissance and battle }
    level: zgrupowanie
  - id: zgrupowanie-punktacja
    title: { pl: Koniec gry i punktacja, en: Ending and scoring }
    level: zgrupowanie
  - id: zgrupowanie-scenariusze
    title: { pl: Scenariusze, en: Scenarios }
    level: zgrupowanie
