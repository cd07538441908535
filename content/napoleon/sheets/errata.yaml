title: { pl: Errata w skrócie, en: The errata at a glance }
order: 1
pages: 1
columns: 2
sections:
  - id: przed-bitwa
    title: { pl: Pole bitwy i patrole, en: Battlefield and patrols }
    parts:
      - rule: punkty-strategiczne
        pl: "**Punkty strategiczne: 5** na całym polu bitwy."
        en: "**Strategic points: 5** on the whole battlefield."
      - rule: teren-niedostepny
        at: Wykładając
        pl: "**Teren niedostępny:** co najmniej **3 cale** od punktów strategicznych i podstaw operacyjnych."
        en: "**Impassable terrain:** at least **3 inches** from strategic points and bases of operations."
      - rule: ujawnianie-jednostek
        pl: "**Ujawniane jednostki** zawsze stają poza wrogą strefą kontroli."
        en: "**Revealed units** are always placed outside enemy zones of control."

  - id: dowodzenie
    title: { pl: Dowodzenie, en: Command }
    parts:
      - rule: maszeruj-na-odglos-dzial
        pl: "**Na odgłos dział:** gdy jednostka korpusu z rozkazem „Natarcie” stoczy w tej turze rundę walki, pozostałe mają pełny ruch."
        en: "**To the sound of the guns:** once a unit of a corps under the advance order has fought a round this turn, the others have their full move."
      - rule: eliminacja-generala
        table: 1
        at: Następcę
        pl: "**Następca dowódcy dywizji:** z talii generałów brygady, a bez niej rzut k6."
        en: "**A division commander's successor:** from the brigade generals' deck or, without it, roll a D6."

  - id: artyleria
    title: { pl: Artyleria, en: Artillery }
    parts:
      - rule: ostrzal-w-obronie
        pl: "**Ostrzał w obronie:** do wroga atakującego armaty lub ich obrońcę, także poza dowodzeniem; obrońca nie zasłania celu. Bezsporny, :conflict[dopóki choć jedna bateria podstawki nie strzelała w tej turze]{#ostrzal-po-wystrzelaniu}."
        en: "**Defensive fire:** at an enemy attacking the guns or their escort, even out of command; the escort does not block it. Beyond dispute :conflict[while a battery on the base has not fired this turn]{#ostrzal-po-wystrzelaniu}."
      - rule: artyleria-atakowana-z-boku
        pl: "**Nie strzela** przy ataku z boku lub z tyłu, gdy nie może się obrócić (przygwożdżona albo atak ze zbyt bliska), ani gdy obrońca atakowany z boku nie może zmienić frontu."
        en: "**No fire** at a flank or rear attack when it cannot turn (pinned, or the attack starts too close), or when an escort attacked in the flank cannot change front."
      - rule: ostrzal-wspierajacy
        pl: "**Zdjęta ze stołu** wspiera obrońcę, tylko jeśli w chwili zdjęcia stała frontem do atakującego."
        en: "**Lifted from the table**, it supports its escort only if it faced the attacker when lifted."
      - rule: zwrot-artylerii
        pl: "**Nie obróci się**, gdy atak rusza z mniej niż połowy ruchu atakującego lub z granicy strefy kontroli (choćby przez teren), ani pod kanonadą do ognia kontrbateryjnego."
        en: "**It may not turn** when the attack starts from under half the attacker's move or from the edge of the zone of control (even across terrain), nor for counter-battery fire when bombarded."

  - id: walka
    title: { pl: Walka i zwartość, en: Combat and cohesion }
    parts:
      - rule: przygwozdzenie
        pl: "**Przygwożdżenie znika** po rozbiciu albo po pełnej rundzie walki: ogniowej, a gdy jej nie było, wręcz."
        en: "**Pinning ends** on a rout, or after a full round of combat: a firefight or, if there was none, a melee."
      - rule: dostawienie-po-walce
        pl: "**Po walce częścią frontu** dosuń jednostkę na całą szerokość, chyba że ją odepchnięto, rozbito, zniszczono albo się nie da."
        en: "**After fighting on part of its front** a unit aligns to full width, unless pushed back, routed or destroyed, or that is impossible."
      - rule: odzyskiwanie-zwartosci
        at: Pierwszy stracony
        pl: "**Zwartość:** jeden poziom za sukces, najwyżej do bazowej. Pierwszy stracony poziom przepada; odzyska go tylko podstawka artylerii z 1 baterii."
        en: "**Cohesion:** one level per success, never above base value. The first level lost is gone for good, except for an artillery base of 1 battery."
      - rule: szyk-mieszany
        pl: "**Szyk mieszany** daje korzyści szyku rozproszonego, a szarży odbiera podwójny impet. Impet zostaje, gdy cel jest przygwożdżony lub związany walką albo gdy kawaleria rusza z granicy strefy kontroli lub z mniej niż połowy ruchu (po karze za teren)."
        en: "**Mixed order** gives the benefits of skirmish order and denies a charge double impetus. The impetus stays if the target is pinned or locked in combat, or the cavalry starts from the edge of the zone of control or from under half its move (after terrain)."

  - id: kontrola
    title: { pl: Punkty i podstawy operacyjne, en: Points and bases of operations }
    parts:
      - rule: kontrola-punktow
        at: Kontrolę ma
        pl: "**Sporny punkt** (obie strony do **3 cali**) lub sporna podstawa: wygrywa większa suma aktualnej zwartości piechoty i kawalerii, bez artylerii i rozbitych. Remis: niczyj."
        en: "**A contested point** (both sides within **3 inches**) or base goes to the greater current cohesion of infantry and cavalry, ignoring artillery and routed units. A tie: nobody's."
      - rule: kontrola-podstawy-operacyjnej
        pl: "**Wrogą podstawę** zajmuje piechota, kawaleria lub znacznik patrolu. Gdy z niej zejdą, wraca do właściciela."
        en: "**The enemy's base** is taken by infantry, cavalry or a patrol marker. When they leave, it returns to its owner."

  - id: koniec
    title: { pl: Koniec bitwy, en: The end of the battle }
    parts:
      - rule: koniec-bitwy
        at: Limit tur
        pl: "**Limit tur:** ustalony, domyślnie **6**."
        en: "**Turn limit:** as agreed, **6** by default."
      - rule: zalamanie-morale-armii
        pl: "**Załamanie morale** armii, także po stracie co najmniej **3 poziomów** w 1 turze."
        en: "**Collapse** of army morale, also on losing at least **3 levels** in 1 turn."
      - rule: koniec-bitwy
        pl: "**Opanowanie pola:** wszystkie punkty strategiczne i własna podstawa na koniec trzeciej lub późniejszej tury."
        en: "**Holding the field:** every strategic point and your own base at the end of the third or a later turn."
      - rule: wycofanie-z-bitwy
        at: spadło w tej turze
        pl: "**Wycofanie** na koniec tury: kontrolujesz własną podstawę, a morale jest chwiejne albo spadło w tej turze o **2 poziomy** bez załamania."
        en: "**Withdrawal** at the end of a turn: you hold your own base, and morale is shaky or fell **2 levels** this turn without collapsing."
      - rule: [wycofanie-z-bitwy, kontrola-punktow]
        at: Przeciwnik przejmuje
        pl: "**Kto się wycofał lub załamał**, traci wszystkie punkty i podstawy. Przeciwnik odzyskuje swoją podstawę i bierze punkty leżące do **3 cali** od dowolnej jego jednostki."
        en: "**Whoever withdraws or collapses** loses all points and bases. The opponent regains his base and takes the points with any unit of his within **3 inches**."
