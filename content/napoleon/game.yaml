format: 2
language: pl
wording: restated
title: { pl: "Bogowie wojny: Napoleon", en: "Gods of War: Napoleon" }
shortTitle: Napoleon
summary:
  pl: "Errata do zasad artylerii, morale i zwycięstwa, najpewniej do gry Bogowie wojny: Napoleon (tytuł wywnioskowaliśmy z treści)."
  en: "Errata on artillery, morale and victory, most likely for Gods of War: Napoleon (we inferred the title from the text)."
scope:
  pl: samą erratę, bez podręcznika
  en: the errata alone, not the rulebook
document:
  kind: errata
  title: Errata
notice:
  pl: >-
    Nasza kopia nie ma tytułu, wersji ani daty: grę wywnioskowaliśmy ze słownictwa i zasad, więc porównaj numery rozdziałów ze swoim podręcznikiem.
    Zginęły też kolory odróżniające tekst dopisany od skreślonego, dlatego większość wpisów może zawierać wycofane brzmienie.
    Mogą istnieć nowsze erraty.
  en: >-
    Our copy has no title, version or date: we inferred the game from its vocabulary and rules, so compare the section numbers with your rulebook.
    It also lost the colours that told added text from struck text, so most entries may include withdrawn wording.
    Newer errata may exist.
accent: green
emblem: M3 32c7-2 9-19 21-19s14 17 21 19c-5 5-12 1-21 1S8 37 3 32zM27 22a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M30.5 22h.01M29.5 25.5 27 33M16 34.5c3 4 13 4 16 0
highlights:
  - chapter: artyleria
  - rule: odzyskiwanie-zwartosci
    title: { pl: Zbieranie i zwartość, en: Rallying and cohesion }
  - tool: kontrola-punktu
    title: { pl: Kto kontroluje punkt, en: Who controls a point? }
  - tool: koniec-bitwy
  - sheet: errata
  - page: glossary
chapters:
  - id: dowodzenie
    title: { pl: "Dowodzenie, patrole i ruch", en: "Command, patrols and movement" }
  - id: artyleria
    title: { pl: Artyleria, en: Artillery }
  - id: walka-i-morale
    title: { pl: Walka i morale, en: Combat and morale }
  - id: zasady-specjalne
    title: { pl: Zasady specjalne, en: Special rules }
  - id: pole-bitwy
    title: { pl: Pole bitwy, en: The battlefield }
  - id: zwyciestwo
    title: { pl: Koniec bitwy i zwycięstwo, en: Ending and winning the battle }
