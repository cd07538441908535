format: 2
language: pl
wording: restated
title: Mortem et Gloriam
shortTitle: MeG
summary:
  pl: Sekwencja tury, rozkazy, ostrzał, walka i testy z polskiej ściągi do gry Simona Halla (format Maximus).
  en: The turn sequence, orders, shooting, combat and tests from the Polish quick reference sheet for Simon Hall's game (Maximus format).
publisher: The Plastic Soldier Company
scope:
  pl: ściągę z lukami, bez podręcznika
  en: a reference sheet with gaps, not the rulebook
document:
  kind: supplement
  title:
    pl: Polska ściąga (QRS), Compendium, Maximus
    en: Polish quick reference sheet (QRS), Compendium, Maximus
  version: "2020"
notice:
  pl: >-
    Źródłem jest ściąga, a nie podręcznik, więc nie ma tu m.in. zasięgów broni ani warunków zwycięstwa.
    Nasza kopia jest mocno uszkodzona: przepadła większość dystansów ruchu, kosztów rozkazów i przewag ogólnych oraz część kolorów kości i kart.
    Każdą lukę i każdy nasz domysł oznaczamy w tekście.
  en: >-
    The source is a quick reference sheet, not the rulebook, so weapon ranges and victory conditions, among other things, are absent.
    Our copy is badly damaged: most move distances, order costs and general claims are lost, as are some die and card colours.
    Every gap and every inference of ours is marked in the text.
accent: purple
emblem: M13 41V27a11 11 0 0 1 22 0v14l-8 3V33l5-3v-3l-6 1v6l-2 2-2-2v-6l-6-1v3l5 3v11zM14.5 21.5 6 17C9 9 16 4 24 4s15 5 18 13l-8.5 4.5M24 4v12M14 7l5 10M34 7l-5 10
highlights:
  - tool: tura
  - rule: tabela-rozkazow
  - rule: kosci-ostrzalu
    title: { pl: Kości w ostrzale, en: Shooting dice }
  - rule: kosci-walki
    title: { pl: Kości w walce, en: Combat dice }
  - chapter: przewagi
  - chapter: testy
  - sheet: sciaga
  - page: glossary
chapters:
  - id: tura
    title: { pl: Przebieg tury, en: The turn }
  - id: dowodcy
    title: { pl: Dowódcy i karty, en: Generals and cards }
  - id: ruch
    title: { pl: Ruch i rozkazy, en: Movement and orders }
  - id: szarze
    title: { pl: Szarże i uniki, en: Charging and evading }
  - id: ostrzal
    title: { pl: Ostrzał, en: Shooting }
  - id: przewagi
    title: { pl: Przewagi w walce, en: Combat claims }
  - id: walka
    title: { pl: Rozstrzyganie walki, en: Resolving combat }
  - id: testy
    title: { pl: Testy ZaP, en: KaB tests }
