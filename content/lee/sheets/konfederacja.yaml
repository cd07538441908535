title: { pl: Armia Konfederacji, en: Confederate army }
order: 2
pages: 1
columns: 2
sections:
  - id: brygady
    title: { pl: Piechota i kawaleria, en: Infantry and cavalry }
    parts:
      - rule: konfederacja-piechota-i-kawaleria
        table: 1
      - rule: konfederacja-piechota-i-kawaleria
        pl: "Ruch w calach. WB: wartość bojowa, M: morale, ZW: zwartość."
        en: "Moves in inches. WB: combat value, M: morale, ZW: cohesion."
      - rule: konfederacja-piechota-i-kawaleria
        at: Po spieszeniu
        pl: "**Spieszona kawaleria** rusza się jak piechota, walczy jak lekka piechota i ma **+2 M** w walce ogniowej (nie wręcz)."
        en: "**Dismounted cavalry** moves as infantry, fights as light infantry and has **+2 M** in a firefight (not in melee)."
      - rule: konfederacja-piechota-i-kawaleria
        at: W latach
        pl: "**1861–1862:** kawaleria konno ma **+1 WB** przeciw kawalerii Unii."
        en: "**1861–1862:** mounted cavalry has **+1 WB** against Union cavalry."

  - id: ulepszenia
    title: { pl: Ulepszenia brygad, en: Brigade upgrades }
    parts:
      - rule: konfederacja-piechota-i-kawaleria
        table: 2
      - rule: konfederacja-piechota-i-kawaleria
        table: 3
        pl: "**Liczebność** (weterani i elita najwyżej typowi)"
        en: "**Size** (veterans and elite no larger than typical)"
      - rule: konfederacja-piechota-i-kawaleria
        table: 4
        pl: "**Broń** (bez zakupu mieszana) i lekka piechota"
        en: "**Weapons** (mixed if none are bought) and light infantry"
      - rule: konfederacja-piechota-i-kawaleria
        pl: "**Milicja:** tylko rekruci, liczebność i karabiny gwintowane. **Kawaleria:** z broni tylko karabinki, bez regimentu."
        en: "**Militia:** only recruits, size and rifles. **Cavalry:** carbines are its only weapons, and no regiment."
      - rule: limit-weteranow-i-elity
        at: Konfederacja 1 na
        pl: "**Limit:** weterani **1 na 3** brygady, elita **1 na 6**."
        en: "**Limit:** veterans **1 in 3** brigades, elite **1 in 6**."
      - rule: karabiny-odtylcowe
        at: każda brygada piechoty
        pl: "**Od 1866:** karabiny odtylcowe, **+2 WB** i **+1 M** w walce ogniowej, o ile nie kupisz innej broni."
        en: "**From 1866:** breech-loaders, **+2 WB** and **+1 M** in a firefight, unless you buy other weapons."

  - id: cechy
    title: { pl: Cechy armii i generałowie, en: Army traits and generals }
    parts:
      - rule: konfederacja-cechy-armii
        pl: "**Generałowie:** możesz powtórzyć losowanie 2 z nich (w tym najwyżej jednego wodza naczelnego). Wybierasz, czy zostaje poprzedni, czy nowy."
        en: "**Generals:** you may draw 2 of them again (one commander-in-chief at most). You choose whether to keep the earlier man or the new one."
      - rule: konfederacja-cechy-armii
        pl: "**Cel bitwy:** losujesz dwa, wybierasz jeden. **Morale armii** o poziom wyższe. Jeden **znacznik patrolu** więcej."
        en: "**Objective:** draw two, keep one. **Army morale** one level higher. One more **patrol marker**."
      - rule: konfederacja-cechy-armii
        pl: "**Co piąta brygada** dostaje status weteranów, poza ich limitem."
        en: "**One brigade in five** becomes veteran, outside the limit on veterans."
      - rule: dodatkowi-adiutanci
        at: [generał zyskuje, stają się trudniejsze]
        pl: "**Dodatkowi adiutanci, 30$** (raz na generała): +6 cali zasięgu dowodzenia. Rozkazy wodza naczelnego z adiutantami są trudniejsze co 18 cali, a nie co 12."
        en: "**Extra aides, 30$** (once per general): +6 inches of command range. A commander-in-chief's orders then get harder every 18 inches, not 12."

  - id: artyleria
    title: { pl: Artyleria (koszt za element), en: Artillery (cost per element) }
    parts:
      - rule: konfederacja-artyleria
        table: 1
      - rule: konfederacja-artyleria
        table: 2
        pl: "**Zasięgi** w calach"
        en: "**Ranges** in inches"
      - rule: konfederacja-artyleria
        table: 3
        pl: "**Ulepszenia** całej podstawki (za weteranów płacisz zapewne raz)"
        en: "**Upgrades** for the whole base (veterans probably paid once)"
      - rule: konfederacja-artyleria
        at: Przy weteranach
        pl: "+40$ za weteranów krótkodystansowych to może błąd druku (30$)."
        en: The +40$ for short-range veterans may be a misprint for 30$.
      - rule: limit-armat-krotkodystansowych
        at: bez liczenia
        pl: "**Krótkodystansowe:** do **2** elementów bez ograniczeń; 3 lub więcej to najwyżej **25%** armat armii."
        en: "**Short-range:** up to **2** elements freely; 3 or more may be **25%** of the army's guns at most."

  - id: specjalne
    title: { pl: Jednostki specjalne, en: Special units }
    parts:
      - rule: konfederacja-jednostki-specjalne
        table: 1
      - rule: [konfederacja-jednostki-specjalne, status-jednostek-specjalnych]
        pl: "Każda najwyżej raz w armii. Są elitą i wliczają się do limitu elity."
        en: "Each at most once per army. They are elite and count towards the elite limit."
      - rule: konfederacja-jednostki-specjalne
        pl: "**Stonewall:** raz na turę dodatkowy przerzut jednej kostki na WB."
        en: "**Stonewall:** once a turn, an extra reroll of one WB die."
      - rule: konfederacja-jednostki-specjalne
        at: Przegrana walka
        pl: "**Texas:** lekka piechota. Po przegranej walce ogniowej może kosztem 1 ZW przejść do walki na bagnety."
        en: "**Texas:** light infantry. After losing a firefight it may pay 1 ZW to close with the bayonet."
      - rule: konfederacja-jednostki-specjalne
        at: [Raz na bitwę, ze statusem elity]
        pl: "**Alabama:** raz na bitwę +1 WB i +1 M w ataku lub kontrataku. Przed 1863 zastępuje ją zwykła piechota ze statusem elity."
        en: "**Alabama:** once a battle, +1 WB and +1 M in an attack or counter-attack. Before 1863 ordinary infantry with elite status replaces it."
      - rule: konfederacja-jednostki-specjalne
        at: [W obronie za płotem, piechota z regimentem]
        pl: "**Louisiana:** lekka piechota. W obronie za płotem, murkiem lub fortyfikacjami ma dodatkowe +1 M, a w walce wręcz też +1 WB. Przed 1863 zastępuje ją zwykła piechota z regimentem lekkiej piechoty."
        en: "**Louisiana:** light infantry. Defending a fence, wall or fortifications, it has an extra +1 M, and +1 WB too in melee. Before 1863 ordinary infantry with a light infantry regiment replaces it."
      - rule: konfederacja-jednostki-specjalne
        at: "7th Virginia"
        pl: "**7th Virginia:** zasady kawalerii jak wyżej; jeden raz może zadziałać jak karta „szpieg”."
        en: "**7th Virginia:** cavalry rules as above; once only, it can act as the “spy” card."
      - rule: konfederacja-jednostki-specjalne
        pl: "**Ulepszenia:** broń jak u brygad; regiment lekkiej piechoty tylko Stonewall i Alabama."
        en: "**Upgrades:** weapons as for brigades; a light infantry regiment for Stonewall and Alabama only."
