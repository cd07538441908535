format: 2
language: pl
wording: restated
title: { pl: "Bogowie wojny: Robert E. Lee", en: "Gods of War: Robert E. Lee" }
shortTitle: Robert E. Lee
summary:
  pl: Errata i FAQ do gry o wojnie secesyjnej oraz listy armii Unii i Konfederacji, bez zasad z samego podręcznika.
  en: Errata and FAQ for the American Civil War game, with the Union and Confederate army lists but not the rulebook itself.
publisher: GM Boardgames
scope:
  pl: erratę i listy armii, bez podręcznika
  en: errata and army lists, not the rulebook
document:
  kind: errata
  title: Errata i FAQ
  version: "1.2"
notice:
  pl: >-
    Errata 1.2 uzupełnia podręcznik i go nie zastępuje; mogą istnieć nowsze erraty i listy armii.
    Nasza kopia nie ma ilustracji ani wyróżnień, więc zwykle nie wiadomo, które wpisy doszły dopiero w wersji 1.2.
  en: >-
    Errata 1.2 supplements the rulebook and does not replace it; newer errata and army lists may exist.
    Our copy has no pictures or highlighting, so we usually cannot tell which entries are new in 1.2.
accent: navy
emblem: M11 31a10 10 0 1 0 20 0 10 10 0 1 0-20 0M21 21v20M11 31h20M14 24l14 14M28 24 14 38M12.5 25.5c-4-1-4.5-6-.5-7.5L42.5 9l1.8 5.5L26.5 22.5M9.5 22.5l-3 1M11.5 34.5 3 41h5
highlights:
  - rule: modyfikatory-wartosci-bojowej
    title: { pl: Modyfikatory w walce, en: Combat value modifiers }
  - rule: modyfikatory-morale
    title: { pl: Modyfikatory morale, en: Morale modifiers }
  - chapter: konfederacja
    title: { pl: Armia Konfederacji, en: Confederate army }
  - chapter: unia
    title: { pl: Armia Unii, en: Union army }
  - tool: modyfikatory-walki
    title: { pl: Kalkulator walki, en: Combat calculator }
  - tool: armia
  - sheet: bitwa
  - page: glossary
chapters:
  - id: podstawy
    title: { pl: Podstawy gry, en: Basics }
  - id: teren
    title: { pl: Teren i drogi, en: Terrain and roads }
  - id: patrole
    title: { pl: Znaczniki patroli, en: Patrol markers }
  - id: dowodzenie
    title: { pl: Dowodzenie i rozkazy, en: Command and orders }
  - id: artyleria
    title: { pl: Ostrzał artylerii, en: Artillery fire }
  - id: ruch
    title: { pl: Ruch, en: Movement }
  - id: walka
    title: { pl: Atak i walka, en: Attacks and combat }
  - id: modyfikatory
    title: { pl: Modyfikatory w walce, en: Combat modifiers }
  - id: po-walce
    title: { pl: Skutki walki i przypadki szczególne, en: Combat outcomes and special cases }
  - id: morale-i-zwyciestwo
    title: { pl: Morale armii i zwycięstwo, en: Army morale and victory }
  - id: przed-bitwa
    title: { pl: Przed bitwą, en: Before the battle }
  - id: budowa-armii
    title: { pl: Budowa armii, en: Building an army }
  - id: konfederacja
    title: { pl: Armia Konfederacji, en: The Confederate army }
  - id: unia
    title: { pl: Armia Unii, en: The Union army }
  - id: karty-i-generalowie
    title: { pl: Karty i generałowie, en: Cards and generals }
  - id: taktyki-kawalerii
    title: { pl: Taktyki kawalerii, en: Cavalry tactics }
