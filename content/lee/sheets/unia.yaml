title: { pl: Armia Unii, en: Union army }
order: 3
pages: 1
columns: 2
sections:
  - id: brygady
    title: { pl: Piechota i kawaleria, en: Infantry and cavalry }
    parts:
      - rule: unia-piechota-i-kawaleria
        table: 1
      - rule: unia-piechota-i-kawaleria
        pl: "Ruch w calach. WB: wartość bojowa, M: morale, ZW: zwartość."
        en: "Moves in inches. WB: combat value, M: morale, ZW: cohesion."
      - rule: unia-piechota-i-kawaleria
        at: Po spieszeniu
        pl: "**Spieszona kawaleria** rusza się jak piechota, walczy jak lekka piechota i ma **+2 M** w walce ogniowej (nie wręcz)."
        en: "**Dismounted cavalry** moves as infantry, fights as light infantry and has **+2 M** in a firefight (not in melee)."

  - id: ulepszenia
    title: { pl: Ulepszenia brygad, en: Brigade upgrades }
    parts:
      - rule: unia-piechota-i-kawaleria
        table: 2
      - rule: unia-piechota-i-kawaleria
        table: 3
        pl: "**Liczebność** (weterani i elita najwyżej typowi)"
        en: "**Size** (veterans and elite no larger than typical)"
      - rule: unia-piechota-i-kawaleria
        table: 4
        pl: "**Broń** (bez zakupu mieszana) i lekka piechota"
        en: "**Weapons** (mixed if none are bought) and light infantry"
      - rule: unia-piechota-i-kawaleria
        pl: "**Milicja:** tylko rekruci, liczebność i karabiny gwintowane. **Kawaleria:** z broni tylko karabinki, bez regimentu."
        en: "**Militia:** only recruits, size and rifles. **Cavalry:** carbines are its only weapons, and no regiment."
      - rule: limit-weteranow-i-elity
        at: Unia 1 na
        pl: "**Limit:** weterani **1 na 4** brygady, elita **1 na 8**."
        en: "**Limit:** veterans **1 in 4** brigades, elite **1 in 8**."
      - rule: karabiny-odtylcowe
        at: każda brygada piechoty
        pl: "**Od 1866:** karabiny odtylcowe, **+2 WB** i **+1 M** w walce ogniowej, o ile nie kupisz innej broni. Karta „karabiny Spencera” działa w tych latach jak „Opatrzność”."
        en: "**From 1866:** breech-loaders, **+2 WB** and **+1 M** in a firefight, unless you buy other weapons. In those years the “Spencer rifles” card acts as “Providence”."

  - id: cechy
    title: { pl: Cechy armii i generałowie, en: Army traits and generals }
    parts:
      - rule: unia-cechy-armii
        at: Dodatkowa piechota
        pl: "**Dodatkowa piechota:** za każde **3** brygady piechoty i kawalerii jedna zwykła brygada piechoty, bez ulepszeń, do istniejącej dywizji."
        en: "**Extra infantry:** for every **3** infantry and cavalry brigades, one ordinary infantry brigade, not upgraded, in an existing division."
      - rule: unia-cechy-armii
        pl: "**Kolej:** gdy obie strony wystawią wszystkie znaczniki patroli, możesz zamienić miejscami dwa z nich (oprócz wystawionych taktyką kawalerii)."
        en: "**Railways:** once both sides have placed all patrol markers, you may swap two of them round (except those placed by a cavalry tactic)."
      - rule: unia-cechy-armii
        at: Więcej armat
        pl: "**Więcej armat:** za każde **4** brygady piechoty i kawalerii **1** element ponad zwykły limit."
        en: "**More guns:** for every **4** infantry and cavalry brigades, **1** element beyond the usual limit."
      - rule: dodatkowi-adiutanci
        at: [generał zyskuje, stają się trudniejsze]
        pl: "**Dodatkowi adiutanci, 30$** (raz na generała): +6 cali zasięgu dowodzenia. Rozkazy wodza naczelnego z adiutantami są trudniejsze co 18 cali, a nie co 12."
        en: "**Extra aides, 30$** (once per general): +6 inches of command range. A commander-in-chief's orders then get harder every 18 inches, not 12."
      - rule: koszt-generalow-artylerii
        pl: "**Generałowie artylerii korpuśnej** są darmowi. Za dowódcę artylerii rezerwowej płacisz: liczy się jak dowódca korpusu."
        en: "**Corps artillery generals** are free. You pay for the reserve artillery's commander, who counts as a corps commander."

  - id: artyleria
    title: { pl: Artyleria (koszt za element), en: Artillery (cost per element) }
    parts:
      - rule: unia-artyleria
        table: 1
      - rule: unia-artyleria
        table: 2
        pl: "**Zasięgi** w calach"
        en: "**Ranges** in inches"
      - rule: unia-artyleria
        table: 3
        pl: "**Ulepszenia** całej podstawki (za weteranów płacisz zapewne raz)"
        en: "**Upgrades** for the whole base (veterans probably paid once)"
      - rule: limit-armat-krotkodystansowych
        at: bez liczenia
        pl: "**Krótkodystansowe:** do **2** elementów bez ograniczeń; 3 lub więcej to najwyżej **25%** armat armii."
        en: "**Short-range:** up to **2** elements freely; 3 or more may be **25%** of the army's guns at most."

  - id: specjalne
    title: { pl: Jednostki specjalne, en: Special units }
    parts:
      - rule: unia-jednostki-specjalne
        table: 1
      - rule: [unia-jednostki-specjalne, status-jednostek-specjalnych]
        pl: "Każda najwyżej raz w armii. Są elitą i wliczają się do limitu elity."
        en: "Each at most once per army. They are elite and count towards the elite limit."
      - rule: unia-jednostki-specjalne
        pl: "**Iron:** raz na turę przerzut jednej kostki morale, niezależnie od przerzutów elity."
        en: "**Iron:** once a turn, a reroll of one morale die on top of its elite rerolls."
      - rule: unia-jednostki-specjalne
        at: Przegrana walka
        pl: "**Irish:** po przegranej walce ogniowej może kosztem 1 ZW przejść do walki na bagnety."
        en: "**Irish:** after losing a firefight it may pay 1 ZW to close with the bayonet."
      - rule: unia-jednostki-specjalne
        at: na wyższej pozycji
        pl: "**Vincent’s:** na wyższej pozycji, na wzgórzu, dodatkowe +1 M."
        en: "**Vincent’s:** on higher ground, on a hill, an extra +1 M."
      - rule: unia-jednostki-specjalne
        at: Od 1863
        pl: "**Wolverines:** zasady kawalerii jak wyżej; od 1863 +1 WB przeciw kawalerii Konfederacji."
        en: "**Wolverines:** cavalry rules as above; from 1863, +1 WB against Confederate cavalry."
      - rule: unia-jednostki-specjalne
        at: [Strzelcy Berdana to, Brygada zyskuje, Automatyczne trafienie]
        pl: "**Strzelcy Berdana, 50$** (do dwóch regimentów, w limicie elity): brygada piechoty lub żuawów, nie milicji, zyskuje +1 ZW, cechy „elita” i „lekka piechota” oraz automatyczne trafienie już przy jednej „6”."
        en: "**Berdan's sharpshooters, 50$** (up to two regiments, within the elite limit): an infantry or Zouave brigade, not militia, gains +1 ZW, the elite and light infantry traits, and an automatic hit with just one “6”."
      - rule: unia-jednostki-specjalne
        pl: "**Ulepszenia:** broń i regiment jak u brygad; Wolverines tylko karabinki."
        en: "**Upgrades:** weapons and regiment as for brigades; Wolverines only carbines."
