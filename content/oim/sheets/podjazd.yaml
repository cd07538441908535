title: { pl: Podjazd, en: Podjazd }
order: 1
pages: 2
columns: 2
sections:
  - id: przygotowanie
    title: { pl: Przygotowanie gry, en: Setting up }
    numbered: true
    parts:
      - rule: podjazd-czerwony-i-niebieski
        pl: "**Kolory.** Podajcie :reconstructed[Punkty Siły]{#punkty-sily} i typ armii. Silniejszy jest **Czerwony**, słabszy **Niebieski**. Przy równych siłach Niebieskim zostaje zwycięzca testu przeciwstawnego 1 kością."
        en: "**Colours.** Declare :reconstructed[Strength Points]{#punkty-sily} and army type. The stronger is **Red**, the weaker **Blue**. With equal strength, the winner of an opposed test with 1 die is Blue."
      - rule: podjazd-przygotowanie-stolu
        pl: "**Stół** około **48 × 48** cali, mniej więcej **4-6** elementów terenu."
        en: "**Table** of about **48 × 48** inches, roughly **4-6** terrain pieces."
      - rule: podjazd-wybor-scenariusza
        pl: "**Scenariusz.** Przy równych siłach gracie Kluczowe pozycje. Przy nierównych Niebieski wybiera scenariusz o wartości nie większej niż różnica :reconstructed[Punktów Siły]{#punkty-sily}. Strony stołu losujecie, chyba że scenariusz mówi inaczej."
        en: "**Scenario.** Equal armies play Key Positions. Otherwise Blue picks a scenario whose value is at most the difference in :reconstructed[Strength Points]{#punkty-sily}. Table sides are random unless the scenario says otherwise."
      - rule: podjazd-wybor-forteli
        pl: "**Fortele.** Budżet Niebieskiego: różnica :reconstructed[Punktów Siły]{#punkty-sily} **minus wartość scenariusza**."
        en: "**Stratagems.** Blue's budget: the difference in :reconstructed[Strength Points]{#punkty-sily} **minus the scenario's value**."
      - rule: podjazd-losowanie-efektow
        at: może wylosować
        pl: "**Efekty Losowe:** Niebieski może losować 1 raz za każdy niewydany :reconstructed[punkt]{#punkty-sily} budżetu. Powtórki przerzuca; zatrzymuje najwyżej **3** wybrane efekty."
        en: "**Random Effects:** Blue may make 1 roll for each unspent :reconstructed[point]{#punkty-sily} of the budget, re-rolls repeats and chooses at most **3** effects to keep."
      - rule: podjazd-wybor-scenariusza
        pl: "**Rozmieśćcie znaczniki celu** i inne elementy scenariusza."
        en: "**Place objective markers** and other scenario features."
      - rule: podjazd-zwiad
        pl: "**Zwiad** i wybór jego efektów."
        en: "**Reconnaissance**, and picking its effects."
      - rule: podjazd-wystawienie-armii
        at: Zaczyna Czerwony
        pl: "**Wystawienie:** od Czerwonego, na zmianę po 1 elemencie armii, chyba że scenariusz lub zasada specjalna mówi inaczej. Jednostka może obsadzić strukturę leżącą w całości w twojej strefie. Nie może tego zrobić jednostka, którą wolno wystawić poza strefą."
        en: "**Deployment:** Red first, 1 army element each in turn, unless the scenario or a special rule says otherwise. A structure wholly in your zone may be occupied, but not by a unit allowed to deploy outside the zone."
      - rule: podjazd-przebieg-rundy
        pl: "**Początkowe rozkazy**, potem pierwsza runda."
        en: "**Starting orders**, then the first round."

  - id: scenariusze
    title: { pl: Scenariusze, en: Scenarios }
    parts:
      - rule: podjazd-wybor-scenariusza
        table: 1

  - id: znaczniki
    title: { pl: "Kluczowe pozycje: znaczniki", en: "Key Positions: the markers" }
    parts:
      - rule: podjazd-kluczowe-pozycje
        table: 1
      - rule: podjazd-kluczowe-pozycje
        at: [strefy rozstawienia 4, krawędzi stołu, innego znacznika]
        pl: "Znacznik **nie może leżeć w obrębie 4 cali** od stref rozstawienia i krawędzi stołu ani **8 cali** od innego znacznika lub jego obszaru. Gdy znacznik leży w obszarze, cały obszar musi spełniać wymogi co do miejsca znacznika."
        en: "A marker **may not lie within 4 inches** of either deployment zone or table edge, or **8 inches** of another marker or its area. For a marker in an area, the whole area must meet the marker's placement requirements."
      - rule: podjazd-kluczowe-pozycje
        diagram: 1
      - rule: podjazd-kluczowe-pozycje
        pl: "**Strefy rozstawienia** (z mapki w książce): :gap[]{#podjazd-strefy .remark}"
        en: "**Deployment zones** (from the book's map): :gap[]{#podjazd-strefy .remark}"

  - id: fortele
    title: { pl: Fortele Niebieskiego w Kluczowych pozycjach, en: Blue's stratagems in Key Positions }
    wide: true
    parts:
      - rule: podjazd-fortele-kluczowych-pozycji
        table: 1

  - id: efekty-losowe
    title: { pl: Efekty Losowe, en: Random Effects }
    wide: true
    parts:
      - rule: podjazd-efekty-losowe
        table: 1
        pl: Niebieski rzuca :reconstructed[k10]{#kosc-efektow} na każde losowanie.
        en: Blue rolls a :reconstructed[D10]{#kosc-efektow} for each roll due.

  - id: zwiad
    title: { pl: Zwiad, en: Reconnaissance }
    wide: true
    parts:
      - rule: [podjazd-test-zwiadu, podjazd-wybor-efektow-zwiadu]
        at: Pierwszy efekt
        pl: "Pokażcie rozpiski. **Test przeciwstawny:** tyle kości, ile Wywiad armii; zasada Zwiadowcy nie działa. Zwycięzca bierze **2** efekty, przegrany **1**; wybieracie na zmianę, od zwycięzcy."
        en: Show your rosters. **Opposed test:** dice equal to the army's Intelligence; the Scouts rule does not apply. The winner takes **2** effects and the loser **1**, in turn, winner first.
      - rule: podjazd-efekty-zwiadu
        table: 1
        pl: "**Efekty Zwiadu** (każda pozycja do wzięcia raz)"
        en: "**Reconnaissance Effects** (each entry can be taken once)"

  - id: runda
    title: { pl: Runda, en: The round }
    parts:
      - rule: podjazd-przebieg-rundy
        table: 1
      - rule: podjazd-koniec-gry
        at: Bitwę przerywa
        pl: "**Koniec gry:** po **5.** rundzie albo po Odwrocie którejś armii. Wygrywa ten, kto ma więcej VP."
        en: "**The game ends** after round **5**, or when either army makes a Retreat. More VP wins."

  - id: kontrola
    title: { pl: Kontrola znaczników, en: Controlling markers }
    parts:
      - rule: podjazd-znaczniki-celu
        at: Każdy sumuje
        pl: "**W otwartym terenie**, na koniec każdej tury: znacznik kontroluje ten, kto w zasięgu **4 cali** od niego ma większą sumę rozmiarów jednostek, liczoną jak przy wyniku walki wręcz."
        en: "**In the open**, at the end of every turn: the marker goes to whoever has the higher total of unit sizes within **4 inches** of it, counted as for a melee result."
      - rule: podjazd-znaczniki-celu
        diagram: 1
      - rule: podjazd-znaczniki-celu
        at: jednostka twojej strony
        pl: "**W obszarze**, na koniec tury: przejmujesz obszar i jego znacznik, gdy choć jedna twoja jednostka ma co najmniej **3 REF w obrębie obszaru**, a żadna wroga tylu w nim nie ma."
        en: "**In an area**, at the end of a turn: you take the area and its marker if a unit of yours has at least **3 REF inside the area** and no enemy unit does."
      - rule: podjazd-znaczniki-celu
        pl: Znacznik lub obszar jest twój, dopóki nie przejmie go przeciwnik.
        en: A marker or area stays yours until your opponent takes it.

  - id: punktacja
    title: { pl: Punkty zwycięstwa (VP), en: Victory points (VP) }
    parts:
      - rule: podjazd-kluczowe-pozycje
        table: 3
        at: Spełnione warunki
        pl: "**Cele w Kluczowych pozycjach:** zsumuj, najwyżej **6 VP**"
        en: "**Objectives in Key Positions:** add up, at most **6 VP**"
      - rule: podjazd-punkty-za-cele
        pl: Po Odwrocie przeciwnika wszystkie znaczniki liczą się jako twoje.
        en: If the enemy makes a Retreat, all markers count as yours.
      - rule: podjazd-punkty-za-straty-wroga
        table: 1
        at: Straty przeciwnika
        pl: "**Straty wroga:** zsumuj, najwyżej **6 VP**"
        en: "**Enemy losses:** add up, at most **6 VP**"
