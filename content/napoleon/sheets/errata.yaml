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
        pl: "**Na odgłos dział:** gdy jednostka korpusu z rozkazem „Natarcie” stoczy w tej turze rundę walki, pozostałe jednostki tego korpusu mają pełny ruch."
        en: "**To the sound of the guns:** once a unit of a corps under the advance order has fought a round this turn, that corps's other units have their full move."
      - rule: eliminacja-generala
        table: 1
        at: Następcę
        pl: "**Następca dowódcy dywizji:** z talii generałów brygady, a bez niej rzut k6."
        en: "**A division commander's successor:** from the brigade generals' deck or, without it, roll a D6."

  - id: artyleria
    title: { pl: Artyleria, en: Artillery }
    parts:
      - rule: ostrzal-w-obronie
        pl: "**Ostrzał w obronie:** do wroga atakującego armaty lub ich obrońcę, także poza dowodzeniem; obrońca nie zasłania celu. Przysługuje na pewno, :conflict[dopóki choć jedna bateria podstawki nie strzelała w tej turze]{#ostrzal-po-wystrzelaniu reading=nie-strzela}."
        en: "**Defensive fire:** at an enemy attacking the guns or their escort, even out of command; the escort does not block it. It is certainly allowed :conflict[while a battery on the base has not fired this turn]{#ostrzal-po-wystrzelaniu reading=nie-strzela}."
      - rule: artyleria-atakowana-z-boku
        pl: "**Artyleria nie strzela**, gdy jest atakowana z boku lub z tyłu i nie może wykonać zwrotu (jest przygwożdżona albo wróg rusza ze zbyt bliska). Nie strzela też, gdy jej obrońca jest atakowany z boku i nie może zmienić frontu."
        en: "**Artillery does not fire** when attacked in the flank or rear and unable to turn (it is pinned, or the enemy starts too close). Nor does it when its escort is attacked in the flank and cannot change front."
      - rule: ostrzal-wspierajacy
        pl: "**Ostrzał wspierający:** artyleria zdjęta na chwilę ze stołu wspiera obrońcę, tylko jeśli przedtem stała frontem do atakującego."
        en: "**Supporting fire:** artillery lifted from the table supports its escort only if it was facing the attacker beforehand."
      - rule: zwrot-artylerii
        pl: "**Artyleria nie wykona zwrotu**, gdy wróg atakuje z odległości mniejszej niż połowa swojego ruchu albo z granicy strefy kontroli (choćby przez teren). Pod kanonadą nie obróci się do ostrzału kontrbateryjnego."
        en: "**Artillery may not turn** when the enemy attacks from less than half his move away or from the edge of the zone of control (even across terrain). Under bombardment it may not turn for counter-battery fire."

  - id: walka
    title: { pl: Walka i zwartość, en: Combat and cohesion }
    parts:
      - rule: przygwozdzenie
        pl: "**Przygwożdżenie znika** po rozbiciu albo po pełnej rundzie walki: ogniowej, a gdy jej nie było, wręcz."
        en: "**Pinning ends** on a rout, or after a full round of combat: a firefight or, if there was none, a melee."
      - rule: dostawienie-po-walce
        pl: "**Po walce** jednostka, która stykała się z wrogiem tylko częścią frontu, musi w miarę możliwości stanąć naprzeciw niego całą szerokością. Nie dotyczy to odepchniętej, rozbitej ani zniszczonej."
        en: "**After combat** a unit that touched the enemy with only part of its front must, if it can, align to face him at full width. This does not apply if it was pushed back, routed or destroyed."
      - rule: odzyskiwanie-zwartosci
        at: Pierwszy stracony
        pl: "**Odzyskiwanie zwartości:** jeden poziom za sukces, :conflict[najwyżej do wartości bazowej]{#pierwszy-poziom-zwartosci}. :conflict[Pierwszy stracony poziom przepada; odzyska go tylko podstawka artylerii z 1 baterii]{#pierwszy-poziom-zwartosci reading=przepada}."
        en: "**Recovering cohesion:** one level per success, :conflict[up to the base value at most]{#pierwszy-poziom-zwartosci}. :conflict[The first level lost is gone for good, except for an artillery base of 1 battery]{#pierwszy-poziom-zwartosci reading=przepada}."
      - rule: szyk-mieszany
        pl: "**Szyk mieszany** daje korzyści szyku rozproszonego, a szarży odbiera podwójny impet. Podwójny impet zostaje, gdy cel jest przygwożdżony lub związany walką albo gdy kawaleria rusza z granicy strefy kontroli lub z mniej niż połowy ruchu (po karze za teren)."
        en: "**Mixed order** gives the benefits of skirmish order and denies a charge double impetus. The double impetus stays if the target is pinned or locked in combat, or the cavalry starts from the edge of the zone of control or from under half its move (after terrain)."

  - id: kontrola
    title: { pl: Punkty i podstawy operacyjne, en: Points and bases of operations }
    parts:
      - rule: kontrola-punktow
        at: Kontrolę nad spornym
        pl: "**Sporny punkt** (obie strony do **3 cali**) lub sporna podstawa: kontrolę daje większa suma aktualnej zwartości piechoty i kawalerii, bez artylerii i rozbitych. Przy remisie nikt nie ma kontroli."
        en: "**A contested point** (both sides within **3 inches**) or base goes to the greater current cohesion of infantry and cavalry, ignoring artillery and routed units. On a tie nobody has control."
      - rule: kontrola-punktow
        diagram: 1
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
        pl: "**Załamanie morale** armii kończy bitwę. Armia załamuje się też, gdy w 1 turze straci :conflict[co najmniej **3 poziomy**]{#spadek-morale reading=co-najmniej} morale."
        en: "**Collapse** of army morale ends the battle. An army also collapses on losing :conflict[at least **3 levels**]{#spadek-morale reading=co-najmniej} of morale in 1 turn."
      - rule: koniec-bitwy
        pl: "**Opanowanie pola:** na koniec trzeciej lub późniejszej tury jedna strona kontroluje komplet punktów strategicznych i własną podstawę."
        en: "**Holding the field:** at the end of the third or a later turn one side controls every strategic point and its own base."
      - rule: wycofanie-z-bitwy
        at: spadło w tej turze
        pl: "**Wycofanie** możesz ogłosić na koniec tury, jeśli kontrolujesz własną podstawę, a morale armii jest chwiejne albo spadło w tej turze o **2 poziomy** bez załamania."
        en: "**Withdrawal** may be declared at the end of a turn if you hold your own base, and army morale is shaky or fell **2 levels** this turn without collapsing."
      - rule: [wycofanie-z-bitwy, kontrola-punktow]
        at: Przeciwnik przejmuje
        pl: "**Kto się wycofał lub załamał**, traci wszystkie punkty i podstawy. Przeciwnik odzyskuje swoją podstawę i bierze punkty leżące do **3 cali** od dowolnej jego jednostki."
        en: "**Whoever withdraws or collapses** loses all points and bases. The opponent regains his base and takes the points with any unit of his within **3 inches**."
