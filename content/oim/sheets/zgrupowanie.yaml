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
        pl: "**Kolory.** Podajcie :reconstructed[Punkty Siły] i typ armii. Silniejszy jest **Czerwony**, słabszy **Niebieski**. Remis: test przeciwstawny 1 kością, wygrany jest Niebieski."
        en: "**Colours.** Declare :reconstructed[Strength Points] and army type. The stronger is **Red**, the weaker **Blue**. On a tie, an opposed test with 1 die: the winner is Blue."
      - rule: zgrupowanie-przygotowanie-stolu
        pl: "**Stół** około **72 × 48** cali, mniej więcej **7-10** terenów."
        en: "**Table** of about **72 × 48** inches, roughly **7-10** terrain pieces."
      - rule: zgrupowanie-wybor-scenariusza
        pl: "**Scenariusz.** Potajemnie obierzcie postawy: Agresywną (żeton Natarcie) lub Ostrożną (Obrona). Z puli, którą dają, wybiera Niebieski. Strony losujecie, chyba że scenariusz mówi inaczej."
        en: "**Scenario.** Secretly choose stances: Aggressive (Attack token) or Cautious (Defence). Blue picks from the pool that they give. Sides are random unless the scenario says otherwise."
      - rule: zgrupowanie-wybor-forteli
        pl: "**Fortele.** Budżet Niebieskiego: **cała różnica** :reconstructed[Punktów Siły]."
        en: "**Stratagems.** Blue's budget: **the whole difference** in :reconstructed[Strength Points]."
      - rule: zgrupowanie-losowanie-efektow
        at: [może wylosować, Na tę samą]
        pl: "**Efekty Losowe:** 1 losowanie za każdy niewydany :reconstructed[punkt]. Powtórki przerzuć; zostają najwyżej **3** wybrane. Na jednostkę działa naraz 1 efekt."
        en: "**Random Effects:** 1 roll for each unspent :reconstructed[point]. Re-roll repeats; keep at most **3** of your choice. A unit is under 1 effect at a time."
      - rule: zgrupowanie-wybor-scenariusza
        pl: "**Znaczniki celu** i inne elementy scenariusza."
        en: "**Objective markers** and other scenario features."
      - rule: zgrupowanie-zwiad
        pl: "**Zwiad** i wybór jego efektów."
        en: "**Reconnaissance**, and picking its effects."
      - rule: zgrupowanie-wystawienie-armii
        pl: "**Wystawienie:** zwykle od Czerwonego, na zmianę po 1 elemencie armii."
        en: "**Deployment:** normally Red first, 1 army element each in turn."
      - rule: zgrupowanie-przebieg-rundy
        pl: "**Początkowe rozkazy**, potem pierwsza runda."
        en: "**Starting orders**, then the first round."

  - id: scenariusze
    title: { pl: Scenariusze, en: Scenarios }
    parts:
      - rule: zgrupowanie-pule-scenariuszy
        table: 1
      - rule: zgrupowanie-pule-scenariuszy
        pl: Kolumny to postawa gracza :gap[], górny wiersz to postawa :gap[], dolny :gap[].
        en: Columns are the stance of player :gap[], the upper row is stance :gap[], the lower :gap[].

  - id: znaczniki
    title: { pl: "Kluczowe pozycje: znaczniki", en: "Key Positions: the markers" }
    parts:
      - rule: zgrupowanie-kluczowe-pozycje
        table: 1
      - rule: zgrupowanie-kluczowe-pozycje
        at: [strefy rozstawienia 4, krawędzi stołu, innego znacznika]
        pl: "**Nie w obrębie 4 cali** od każdej strefy rozstawienia i krawędzi stołu ani **8 cali** od innego znacznika lub jego obszaru. Gdy znacznik leży w obszarze, dotyczy to całego obszaru."
        en: "**Not within 4 inches** of either deployment zone or table edge, or **8 inches** of another marker or its area. For a marker in an area, the whole area must comply."
      - rule: zgrupowanie-kluczowe-pozycje
        pl: "**Strefy rozstawienia** (z mapki w książce): :gap[] :gap[]"
        en: "**Deployment zones** (from the book's map): :gap[] :gap[]"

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
        pl: Niebieski rzuca :reconstructed[k10] na każde losowanie.
        en: Blue rolls a :reconstructed[D10] for each roll due.

  - id: zwiad
    title: { pl: Zwiad, en: Reconnaissance }
    wide: true
    parts:
      - rule: zgrupowanie-straz-przednia
        table: 1
        pl: "**Straż Przednia:** postawy wybieracie zakrytymi żetonami i odsłaniacie naraz; pierwszy rozpatruje Czerwony."
        en: "**Advance Guard:** choose stances with face-down tokens and reveal them together; Red resolves first."
      - rule: zgrupowanie-test-ryzyka
        pl: "**Test Ryzyka** za każdą jednostkę Straży: tyle kości, ile Ryzyko (zapewne według postawy: Ostrożny :gap[], Agresywny :gap[], Bardzo agresywny :gap[]), trudność w nawiasie przy Wywiadzie. Za każdą porażkę dostaje ona :gap[]."
        en: "**Risk Test** for each Advance Guard unit: dice equal to Risk (probably by stance: Cautious :gap[], Aggressive :gap[], Very Aggressive :gap[]), difficulty in brackets beside Intelligence. For each failure it receives :gap[]."
      - rule: zgrupowanie-test-zwiadu
        at: Wygrana daje
        pl: "**Test Zwiadu**, przeciwstawny, po pokazaniu rozpisek: :reconstructed[Wywiad] plus kości za postawę. Zwycięzca ma **+1 efekt** i wybiera pierwszy, dalej na zmianę. Przy „Nie wysyłać!” zasada Zwiadowcy nie działa."
        en: "**Reconnaissance Test**, opposed, after showing rosters: :reconstructed[Intelligence] plus the stance's dice. The winner has **+1 effect** and picks first, then alternate. No Scouts rule with Do Not Send!"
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
        pl: "**W otwartym terenie:** większa suma rozmiarów jednostek w zasięgu **4 cali**."
        en: "**In the open:** the higher total of unit sizes within **4 inches**."
      - rule: zgrupowanie-znaczniki-celu
        at: jednostka twojej strony
        pl: "**W obszarze**, na koniec tury: masz w nim jednostkę z co najmniej **3 REF**, a wróg takiej nie ma."
        en: "**In an area**, at the end of a turn: you have a unit with at least **3 REF** inside, and the enemy has none such."
      - rule: zgrupowanie-znaczniki-celu
        pl: Znacznik jest twój, dopóki nie przejmie go rywal.
        en: A marker stays yours until your opponent takes it.

  - id: punktacja
    title: { pl: Punkty zwycięstwa (VP), en: Victory points (VP) }
    parts:
      - rule: zgrupowanie-kluczowe-pozycje
        table: 3
        at: Spełnione warunki
        pl: "**Cele w Kluczowych pozycjach:** suma, do **6 VP**"
        en: "**Objectives in Key Positions:** add up, to **6 VP**"
      - rule: zgrupowanie-punkty-za-cele
        pl: Po Odwrocie rywala wszystkie znaczniki są twoje.
        en: If the enemy makes a Retreat, all markers are yours.
      - rule: zgrupowanie-punkty-za-straty-wroga
        table: 1
        at: Straty rywala
        pl: "**Straty wroga:** suma, do **6 VP**"
        en: "**Enemy losses:** add up, to **6 VP**"
      - rule: zgrupowanie-punkty-za-niskie-straty
        table: 1
        at: Za oszczędzenie
        pl: "**Niskie straty własne:** suma, do **4 VP**"
        en: "**Low own losses:** add up, to **4 VP**"
      - rule: zgrupowanie-punkty-za-straty-wroga
        pl: Przykład w książce :conflict[liczy straty wroga inaczej]{#przyklad-punktacji}.
        en: The book's example :conflict[scores enemy losses differently]{#przyklad-punktacji}.
