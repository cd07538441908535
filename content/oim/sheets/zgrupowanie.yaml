title: { pl: Zgrupowanie, en: Zgrupowanie }
order: 2
pages: 2
columns: 2
sections:
  - id: przygotowanie
    title: { pl: Przygotowanie gry, en: Setting up }
    numbered: true
    parts:
      - rule: zgrupowanie-czerwony-i-niebieski
        pl: "**Kolory.** Podajcie :reconstructed[Punkty Siły]{#punkty-sily} i typ armii. Silniejszy jest **Czerwony**, słabszy **Niebieski**. Przy równych siłach Niebieskim zostaje zwycięzca testu przeciwstawnego 1 kością."
        en: "**Colours.** Declare :reconstructed[Strength Points]{#punkty-sily} and army type. The stronger is **Red**, the weaker **Blue**. With equal strength, the winner of an opposed test with 1 die is Blue."
      - rule: zgrupowanie-przygotowanie-stolu
        pl: "**Stół** około **72 × 48** cali, mniej więcej **7-10** elementów terenu."
        en: "**Table** of about **72 × 48** inches, roughly **7-10** terrain pieces."
      - rule: zgrupowanie-wybor-scenariusza
        pl: "**Scenariusz.** Każdy potajemnie wybiera postawę Agresywną (żeton Natarcie) lub Ostrożną (Obrona), potem ją ujawnia. Obie postawy wyznaczają pulę, z której Niebieski wybiera scenariusz. Strony stołu losujecie, chyba że scenariusz mówi inaczej."
        en: "**Scenario.** Each secretly chooses a stance, Aggressive (Attack token) or Cautious (Defence), then reveals it. The two stances set the pool from which Blue picks the scenario. Table sides are random unless the scenario says otherwise."
      - rule: zgrupowanie-wybor-forteli
        pl: "**Fortele.** Budżet Niebieskiego: **cała różnica** :reconstructed[Punktów Siły]{#punkty-sily}."
        en: "**Stratagems.** Blue's budget: **the whole difference** in :reconstructed[Strength Points]{#punkty-sily}."
      - rule: zgrupowanie-losowanie-efektow
        at: [może wylosować, Na tę samą]
        pl: "**Efekty Losowe:** Niebieski może losować 1 raz za każdy niewydany :reconstructed[punkt]{#punkty-sily} budżetu. Powtórki przerzuca; zatrzymuje najwyżej **3** wybrane efekty. Na jednostkę działa naraz najwyżej 1 efekt."
        en: "**Random Effects:** Blue may make 1 roll for each unspent :reconstructed[point]{#punkty-sily} of the budget, re-rolls repeats and chooses at most **3** effects to keep. A unit is under at most 1 effect at a time."
      - rule: zgrupowanie-wybor-scenariusza
        pl: "**Rozmieśćcie znaczniki celu** i inne elementy scenariusza."
        en: "**Place objective markers** and other scenario features."
      - rule: zgrupowanie-zwiad
        pl: "**Zwiad** i wybór jego efektów."
        en: "**Reconnaissance**, and picking its effects."
      - rule: zgrupowanie-wystawienie-armii
        pl: "**Wystawienie:** od Czerwonego, na zmianę po 1 elemencie armii, chyba że scenariusz lub zasada specjalna mówi inaczej."
        en: "**Deployment:** Red first, 1 army element each in turn, unless the scenario or a special rule says otherwise."
      - rule: zgrupowanie-przebieg-rundy
        pl: "**Początkowe rozkazy**, potem pierwsza runda."
        en: "**Starting orders**, then the first round."

  - id: scenariusze
    title: { pl: Scenariusze, en: Scenarios }
    parts:
      - rule: zgrupowanie-pule-scenariuszy
        table: 1
      - rule: zgrupowanie-pule-scenariuszy
        pl: Kolumny to postawa gracza :gap[]{#pule-kolumny}, górny wiersz to postawa :gap[]{#pule-gorny-wiersz}, dolny :gap[]{#pule-dolny-wiersz}.
        en: Columns are the stance of player :gap[]{#pule-kolumny}, the upper row is stance :gap[]{#pule-gorny-wiersz}, the lower :gap[]{#pule-dolny-wiersz}.

  - id: znaczniki
    title: { pl: "Kluczowe pozycje: znaczniki", en: "Key Positions: the markers" }
    parts:
      - rule: zgrupowanie-kluczowe-pozycje
        table: 1
      - rule: zgrupowanie-kluczowe-pozycje
        at: [strefy rozstawienia 4, krawędzi stołu, innego znacznika]
        pl: "Znacznik **nie może leżeć w obrębie 4 cali** od stref rozstawienia i krawędzi stołu ani **8 cali** od innego znacznika lub jego obszaru. Gdy znacznik leży w obszarze, cały obszar musi spełniać wymogi co do miejsca znacznika."
        en: "A marker **may not lie within 4 inches** of either deployment zone or table edge, or **8 inches** of another marker or its area. For a marker in an area, the whole area must meet the marker's placement requirements."
      - rule: zgrupowanie-kluczowe-pozycje
        diagram: 1
      - rule: zgrupowanie-kluczowe-pozycje
        pl: "**Strefy rozstawienia** (z mapki w książce): :gap[]{#zgrupowanie-strefy .remark}"
        en: "**Deployment zones** (from the book's map): :gap[]{#zgrupowanie-strefy .remark}"

  - id: fortele
    title: { pl: Fortele Niebieskiego w Kluczowych pozycjach, en: Blue's stratagems in Key Positions }
    wide: true
    parts:
      - rule: zgrupowanie-fortele-kluczowych-pozycji
        table: 1

  - id: efekty-losowe
    title: { pl: Efekty Losowe, en: Random Effects }
    wide: true
    parts:
      - rule: zgrupowanie-efekty-losowe
        table: 1
        pl: Niebieski rzuca :reconstructed[k10]{#kosc-efektow} na każde losowanie.
        en: Blue rolls a :reconstructed[D10]{#kosc-efektow} for each roll due.

  - id: zwiad
    title: { pl: Zwiad, en: Reconnaissance }
    wide: true
    parts:
      - rule: zgrupowanie-straz-przednia
        table: 1
        pl: "**Straż Przednia:** postawy wybieracie zakrytymi żetonami i odsłaniacie naraz; pierwszy rozpatruje Czerwony."
        en: "**Advance Guard:** choose stances with face-down tokens and reveal them together; Red resolves first."
      - rule: zgrupowanie-test-ryzyka
        pl: "**Test Ryzyka** za każdą jednostkę Straży: tyle kości, ile Ryzyko (zapewne według postawy: Ostrożny :gap[]{#ryzyko-ostrozny}, Agresywny :gap[]{#ryzyko-agresywny}, Bardzo agresywny :gap[]{#ryzyko-bardzo-agresywny}), poziom trudności stoi w nawiasie przy Wywiadzie armii. Za każdą porażkę jednostka dostaje :gap[]{#skutek-ryzyka}."
        en: "**Risk Test** for each Advance Guard unit: dice equal to Risk (probably by stance: Cautious :gap[]{#ryzyko-ostrozny}, Aggressive :gap[]{#ryzyko-agresywny}, Very Aggressive :gap[]{#ryzyko-bardzo-agresywny}), difficulty in brackets beside Intelligence. For each failure the unit receives :gap[]{#skutek-ryzyka}."
      - rule: zgrupowanie-test-zwiadu
        at: Wygrana daje
        pl: "**Test Zwiadu**, przeciwstawny, po pokazaniu rozpisek: tyle kości, ile :reconstructed[Wywiad]{#kosci-testu-zwiadu} plus kości za postawę. Zwycięzca ma **+1 efekt** i wybiera pierwszy, dalej na zmianę. Przy „Nie wysyłać!” zasada Zwiadowcy nie działa."
        en: "**Reconnaissance Test**, opposed, after showing rosters: dice equal to :reconstructed[Intelligence]{#kosci-testu-zwiadu} plus the stance's dice. The winner has **+1 effect** and picks first, then alternate. No Scouts rule with Do Not Send!"
      - rule: zgrupowanie-efekty-zwiadu
        table: 1
        pl: "**Efekty Zwiadu** (każda pozycja do wzięcia raz)"
        en: "**Reconnaissance Effects** (each entry can be taken once)"

  - id: runda
    title: { pl: Runda, en: The round }
    parts:
      - rule: zgrupowanie-przebieg-rundy
        table: 1
      - rule: zgrupowanie-koniec-gry
        at: Bitwę przerywa
        pl: "**Koniec gry:** po **5.** rundzie albo po Odwrocie którejś armii. Wygrywa ten, kto ma więcej VP."
        en: "**The game ends** after round **5**, or when either army makes a Retreat. More VP wins."

  - id: kontrola
    title: { pl: Kontrola znaczników, en: Controlling markers }
    parts:
      - rule: zgrupowanie-znaczniki-celu
        at: Każdy sumuje
        pl: "**W otwartym terenie:** znacznik kontroluje ten, kto w zasięgu **4 cali** od niego ma większą sumę rozmiarów jednostek, liczoną jak przy wyniku walki wręcz."
        en: "**In the open:** the marker goes to whoever has the higher total of unit sizes within **4 inches** of it, counted as for a melee result."
      - rule: zgrupowanie-znaczniki-celu
        at: jednostka twojej strony
        pl: "**W obszarze**, na koniec tury: przejmujesz obszar i jego znacznik, gdy choć jedna twoja jednostka ma co najmniej **3 REF w obrębie obszaru**, a żadna wroga tylu w nim nie ma."
        en: "**In an area**, at the end of a turn: you take the area and its marker if a unit of yours has at least **3 REF inside the area** and no enemy unit does."
      - rule: zgrupowanie-znaczniki-celu
        pl: Znacznik lub obszar jest twój, dopóki nie przejmie go przeciwnik.
        en: A marker or area stays yours until your opponent takes it.

  - id: punktacja
    title: { pl: Punkty zwycięstwa (VP), en: Victory points (VP) }
    parts:
      - rule: zgrupowanie-kluczowe-pozycje
        table: 3
        at: Spełnione warunki
        pl: "**Cele w Kluczowych pozycjach:** zsumuj, najwyżej **6 VP**"
        en: "**Objectives in Key Positions:** add up, at most **6 VP**"
      - rule: zgrupowanie-punkty-za-cele
        pl: Po Odwrocie przeciwnika wszystkie znaczniki liczą się jako twoje.
        en: If the enemy makes a Retreat, all markers count as yours.
      - rule: zgrupowanie-punkty-za-straty-wroga
        table: 1
        at: Straty przeciwnika
        pl: "**Straty wroga:** zsumuj, najwyżej **6 VP**"
        en: "**Enemy losses:** add up, at most **6 VP**"
      - rule: zgrupowanie-punkty-za-niskie-straty
        table: 1
        at: Za oszczędzenie
        pl: "**Niskie straty własne:** zsumuj, najwyżej **4 VP**"
        en: "**Low own losses:** add up, at most **4 VP**"
      - rule: zgrupowanie-punkty-za-straty-wroga
        pl: Przykład w książce :conflict[liczy straty wroga inaczej]{#przyklad-punktacji}.
        en: The book's example :conflict[scores enemy losses differently]{#przyklad-punktacji}.
