title: { pl: Ściąga do bitwy, en: Battle sheet }
order: 1
pages: 2
columns: 2
sections:
  - id: ruch
    title: { pl: Ruch, en: Movement }
    parts:
      - rule: [ruch-artylerii-pieszej, charakterystyki-artylerii]
        at: [Artyleria piesza porusza, Artyleria konna porusza]
        pl: "**Artyleria:** piesza **6 cali**, konna **12 cali**."
        en: "**Artillery:** foot **6 inches**, horse **12 inches**."
      - rule: rozkaz-marsz
        pl: "**Rozkaz marsz: +3 cale** dla każdego typu jednostki."
        en: "**March order: +3 inches** for every type of unit."
      - rule: rozkaz-obrona
        pl: "**Rozkaz obrona:** każda jednostka rusza się dowolnie w granicy **3 cali** od krawędzi podstawki."
        en: "**Defend order:** each unit moves freely within **3 inches** of its base's edge."
      - rule: ruch-po-drodze
        at: ["Piechota, kawaleria", "Znacznik patrolu, jeśli"]
        pl: "**Droga**, także zagłębiona: **+3 cale**; znacznik patrolu **+6 cali**, jeśli pokona nią co najmniej 9 cali."
        en: "**Road**, sunken too: **+3 inches**; a patrol marker **+6 inches** if it covers at least 9 inches by road."
      - rule: [koszt-terenu, szerokosc-frontu]
        pl: "**Teren i własne jednostki** spowalniają **raz na ruch** (pole, płot i zabudowania to razem 3 cale). Liczy się cała szerokość frontu, chyba że idziesz drogą."
        en: "**Terrain and friends** slow you **once per move** (a field, a fence and buildings cost 3 inches in all). The whole frontage counts, except on a road."
      - rule: [minimalny-ruch, maksymalny-ruch]
        pl: "**Granice:** rozkaz ani teren nie skrócą ruchu poniżej **3 cali**. Z premiami najwyżej **podwójny ruch** (nie dotyczy ruchów wymuszonych, np. odepchnięcia i ucieczki)."
        en: "**Limits:** no order or terrain cuts a move below **3 inches**. With bonuses, **double the move** at most (forced moves such as push-back and flight aside)."
      - rule: zaokraglanie-ruchu
        pl: "**Połowę ruchu** zaokrąglasz w dół, do pełnego cala."
        en: "**A half move** rounds down to a whole inch."
      - rule: [zasieg-odwrotu, dogoniony-odwrot]
        pl: "**Odwrót** w reakcji na atak: **pełny ruch** bez kar za teren i strata **1 poziomu** zwartości; dogonienie jej nie zwiększa."
        en: "**Retreat** from an attack: a **full move** with no terrain penalty, losing **1 level** of cohesion; being caught costs no more."
      - rule: zwroty-brygad
        pl: "**Zwrot** jest darmowy, wokół środka; żadna część podstawki nie wychodzi poza zasięg ruchu."
        en: "**Turning** is free, about the centre; no part of the base may exceed the move allowance."
      - rule: strefa-kontroli
        at: sięga
        pl: "**Strefa kontroli: 3 cale** dookoła. We wrogą wchodzisz tylko atakiem, ruchem do wsparcia, pościgiem, odwrotem, po odepchnięciu albo zajmując pozycję odepchniętego lub zniszczonego. Zwykłym ruchem wychodzisz z niej najkrótszą drogą."
        en: "**Zone of control: 3 inches** all round. Enter an enemy's only by attack, move to support, pursuit, retreat, being pushed back, or taking the place of one pushed back or destroyed. A normal move leaves it by the shortest route."
      - rule: [spieszanie-kawalerii, atak-konno-lub-pieszo]
        pl: "**Kawaleria** zsiada z koni albo ich dosiada **raz na turę** (wliczając reakcję i pościg), nigdy poza dowodzeniem. Deklarując atak, mówisz: konno czy pieszo."
        en: "**Cavalry** dismounts or mounts **once per turn** (reactions and pursuit included), never out of command. Declare mounted or on foot with the attack."

  - id: szarza
    title: { pl: Szarża kawalerii, en: Cavalry charges }
    parts:
      - rule: szarza-kawalerii
        table: 1
        pl: Szarża to atak konno, dozwolony wszędzie poza fortyfikacjami.
        en: A charge is a mounted attack, allowed anywhere but in fortifications.
      - rule: szarza-kawalerii
        at: Tam, gdzie obrońcy
        pl: Premię ma :conflict[piechota i artyleria]{#kto-dostaje-premie-przeciw-szarzy}. Przy +4 lub +6 kawaleria traci premie za atak z boku i za zwartość straconą przez wroga (za tył zapewne też, choć przepis tego nie mówi).
        en: The bonus goes to :conflict[infantry and artillery]{#kto-dostaje-premie-przeciw-szarzy}. At +4 or +6 the cavalry loses its bonuses for a side attack and for the enemy's lost cohesion (probably for the rear too, though the rule does not say so).

  - id: wartosc-bojowa
    title: { pl: Modyfikatory wartości bojowej (WB), en: Combat value (WB) modifiers }
    parts:
      - rule: modyfikatory-wartosci-bojowej
        table: 1
      - rule: [modyfikatory-wartosci-bojowej, zerowa-wartosc-bojowa]
        at: żaden modyfikator
        pl: Dla piechoty i kawalerii. WB równej **0** premie nie podnoszą, chyba że ich opis mówi inaczej.
        en: For infantry and cavalry. Bonuses do not raise a WB of **0** unless their own text says so.

  - id: morale
    title: { pl: Modyfikatory morale (M), en: Morale (M) modifiers }
    parts:
      - rule: modyfikatory-morale
        table: 1
      - rule: [modyfikatory-morale, atak-na-artylerie]
        pl: Premia „przeciw szarży” zastępuje dwa pierwsze wiersze. Dwa ostatnie działają przeciw ostrzałowi atakowanych armat; kawaleria musi być konno.
        en: A bonus “against a charge” replaces the first two rows. The last two count against the fire of the guns attacked; cavalry must be mounted.
      - rule: modyfikatory-morale
        pl: W pierwszym wierszu źródło ma „i”, choć w podobnych wystarcza jedno z dwojga.
        en: The source has “and” in the first row, though in similar rows either is enough.
      - rule: spieszona-kawaleria-wrecz
        pl: "**Spieszona kawaleria** nie ma swojej premii do morale w walce wręcz."
        en: "**Dismounted cavalry** has no morale bonus of its own in melee."

  - id: wsparcie
    title: { pl: Wsparcie, en: Support }
    parts:
      - rule: [automatyczne-wsparcie, ruch-do-wsparcia-innego-korpusu]
        pl: "**Wsparcie** daje każda brygada, która spełnia warunki, z dowolnego korpusu. **Ruch do wsparcia** tylko we własnym korpusie."
        en: "**Support** comes from any brigade that qualifies, whatever its corps. **A move to support** only within the corps."
      - rule: ruch-do-wsparcia-w-poscigu
        pl: Ruch do wsparcia wolno zrobić przy ataku, zajęciu pozycji i pościgu (wspierający też traci **1** zwartości), ale nie przy oskrzydleniu.
        en: A move to support is allowed in an attack, in taking a position and in pursuit (the supporter also loses **1** cohesion), but not in outflanking.
      - rule: atak-flankowy-przez-teren
        pl: "**Atak flankowy ze wsparcia** przez teren spowalniający wymaga **2 sukcesów**."
        en: "**A flank attack from support** through slowing terrain needs **2 successes**."

  - id: po-walce
    title: { pl: Wynik walki, en: Combat outcomes }
    parts:
      - rule: [walka-wrecz-po-ogniowej, walka-wrecz-kilku-brygad]
        pl: "**Walka wręcz** idzie zaraz po ogniowej, a straty z ogniowej już się w niej liczą. Gdy przejść może jedna brygada, mogą wszystkie atakujące poza odepchniętymi."
        en: "**Melee** follows the firefight at once, and its losses already count. If one brigade may close, so may all attackers not pushed back."
      - rule: zasieg-odepchniecia
        pl: "**Odepchnięcie: połowa ruchu**, bez względu na teren."
        en: "**Push-back: a half move**, whatever the terrain."
      - rule: [zwrot-po-odepchnieciu, zwrot-po-odwrocie, zajecie-pozycji-wroga]
        pl: "**Zwrot** po odwrocie, odepchnięciu lub zajęciu pozycji: **1 sukces** w teście generała własnej dywizji."
        en: "**Turning** after a retreat, a push-back or taking a position: **1 success** in a test by the unit's division general."
      - rule: zwrot-po-ataku-z-flanki
        pl: "**Zaatakowana z boku lub tyłu** i nieodepchnięta może po walce stanąć frontem, jeśli ma miejsce; nie po ataku z dwóch stron."
        en: "**Hit in the flank or rear** and not pushed back, a unit may then face the enemy if there is room; not if hit from two sides."
      - rule: zniszczenie-jednostki
        pl: "**Zwartość 0:** rozbita (pościg ją niszczy). **Zwartość -1:** zniszczona."
        en: "**Cohesion 0:** routed (pursuit destroys it). **Cohesion -1:** destroyed."

  - id: dodatkowa-runda
    title: { pl: Dodatkowa runda walki, en: The extra combat round }
    numbered: true
    parts:
      - rule: dodatkowa-runda-walki
        table: 1
        pl: "Dochodzi do niej po zetknięciu, które pozwala atakować (nie bokami ani rogami):"
        en: "It follows a contact that allows an attack (not side to side or at corners):"
      - rule: dodatkowa-runda-walki
        pl: "**Pierwsza runda** wszystkich walk."
        en: "**First round** of all combats."
      - rule: dodatkowa-runda-walki
        pl: "**Skutki**, w kolejności gracza z inicjatywą: odepchnięcia, pościgi, zajmowanie miejsc."
        en: "**Outcomes**, in the order set by the player with the initiative: push-backs, pursuits, taking ground."
      - rule: dodatkowa-runda-walki
        pl: "**Dodatkowa runda:** walczy każda brygada z nowym przeciwnikiem; twoje brygady już z nim związane walczą od nowa."
        en: "**Extra round:** every brigade with a new opponent fights; your brigades already engaged with it fight afresh."
      - rule: dodatkowa-runda-walki
        pl: "**Styk bokami** odpycha wroga automatycznie, bez pościgu ani ruchu. Gdy dotyczy obu stron, cofa się gracz bez inicjatywy."
        en: "**Side-to-side contact** pushes the enemy back automatically, with no pursuit or move. If both sides are so placed, the one without the initiative falls back."
      - rule: oderwanie
        pl: "**Oderwanie:** kończysz frontem do wroga; zwrot to 1 sukces generała dywizji."
        en: "**Breaking off:** end facing the enemy; turning takes 1 success by the division general."

  - id: zbieranie
    title: { pl: Zbieranie i morale armii, en: Rallying and army morale }
    parts:
      - rule: zbieranie-rozbitej-brygady
        table: 1
      - rule: odzyskiwanie-zwartosci
        pl: Jednostka odzyskuje najwyżej **2 poziomy** zwartości na turę.
        en: A unit regains at most **2 levels** of cohesion a turn.
      - rule: morale-armii
        at: Gdy morale armii wroga
        pl: "**Twoje morale** wysokie lub bardzo wysokie: powtórzenie rzutu na morale. **Morale wroga** słabe: **+1 kostka** na turę, chwiejne: **+2**; na zdjęcie przygwożdżenia, zbieranie lub zwartość."
        en: "**Your morale** high or very high: a repeat roll for morale. **Enemy morale** weak: **+1 die** a turn, shaky: **+2**; for unpinning, rallying or cohesion."
      - rule: przejscie-przez-linie
        pl: "**Zamiana wspierających się brygad:** każda raz na turę, przed sprawdzeniem morale armii. Gdy jedna walczy (druga nie może), testuje generał dywizji; porażka to brak zamiany i strata **1** zwartości u obu."
        en: "**Swapping supporting brigades:** each once a turn, before checking army morale. If one is fighting (the other may not be), the division general tests; failure means no swap, and each loses **1** cohesion."

  - id: artyleria
    title: { pl: Artyleria, en: Artillery }
    parts:
      - rule: szostka-w-ostrzale
        at: Szóstka wyrzucona
        pl: "**Szóstka** to zwykłe trafienie, a do tego automatyczna strata **1 poziomu** zwartości (kolejne szóstki jej nie zwiększają). W kanonadzie też przygważdża, w ostrzale wspierającym nie."
        en: "**A six** is an ordinary hit plus an automatic loss of **1 level** of cohesion (more sixes add no more). It also pins in a bombardment, but not in supporting fire."
      - rule: ostrzal-z-rozkazem-marsz
        pl: "**Ostrzał z marszu:** cel ma **+1 M** za każdy strzelający element z rozkazem marsz."
        en: "**Firing on the march:** the target has **+1 M** for each firing element under a march order."
      - rule: przygwozdzenie
        pl: "**Przygwożdżenie** nie znika samo. Zdejmuje je sukces w teście dowodzenia: zaraz po rozkazie dla korpusu albo na koniec tury."
        en: "**Pinning** does not end by itself. A success in a command test removes it: right after the corps' order, or at the end of the turn."
      - rule: atak-na-artylerie
        at: Atakujący staje
        pl: "**Atak na artylerię:** stajesz **1 cal** od niej, a ona strzela pierwsza (także poza dowodzeniem i bez kostek ostrzału). Atakujesz dalej, jeśli cię nie odepchnie. Nie strzela przy ataku z boku lub od tyłu, gdy nie może się obrócić (wróg za blisko albo jest przygwożdżona)."
        en: "**Attacking artillery:** stop **1 inch** away; it fires first (even out of command or with its dice spent). Press on if not pushed back. It cannot fire at a side or rear attack when unable to turn (enemy too close, or pinned)."
      - rule: obrona-artylerii
        table: 1
        pl: "**Artyleria broniona przez brygadę** schodzi ze stołu na czas walki, ale może strzelać we wsparciu."
        en: "**Artillery defended by a brigade** leaves the table for the combat, but may give supporting fire."

  - id: rozkazy
    title: { pl: Rozkazy i generałowie, en: Orders and generals }
    parts:
      - rule: [niezdany-rozkaz, ruch-wymuszony, ostrozny-general]
        pl: "**Niezdany rozkaz:** generał działa według charakteru. Jednostki agresywnego lub ostrożnego muszą przejść **połowę ruchu**, chyba że są związane walką lub przygwożdżone; wojsko ostrożnego staje na krawędzi stołu."
        en: "**Failed order:** the general acts in character. An aggressive or cautious general's units must make a **half move**, unless engaged or pinned; a cautious one's stop at the table edge."
      - rule: artyleria-bez-rozkazu
        pl: "**Artyleria po niezdanym rozkazie** strzela tylko, gdy wróg atakuje ją lub jednostkę, która ją chroni."
        en: "**Artillery after a failed order** fires only if it or the unit protecting it is attacked."
      - rule: odebranie-inicjatywy
        pl: "**Inicjatywę** wolno odebrać najwyżej raz w turze."
        en: "**The initiative** may be seized at most once a turn."
      - rule: cechy-generalow
        pl: "**Cecha generała** działa, tylko gdy w rzucie są jego kostki."
        en: "**A general's trait** applies only when his dice are in the roll."
      - rule: smierc-generala
        pl: "**Poległy generał** wspiera kostkami do końca walki; następca w tej turze swoich nie używa."
        en: "**A fallen general** adds his dice until the combat ends; his successor uses none this turn."

  - id: przerzuty
    title: { pl: Przerzuty i karty, en: Rerolls and cards }
    parts:
      - rule: [przerzut-i-powtorzenie, limit-przerzutow]
        pl: "**Przerzut:** :conflict[kostki bez sukcesu]{#zakres-przerzutu}. **Powtórzenie:** wszystkie kostki od nowa. Tylko jedno z nich, :conflict[raz w walce lub ostrzale]{#zakres-przerzutu}."
        en: "**Reroll:** :conflict[the dice that failed]{#zakres-przerzutu}. **Repeat roll:** all dice afresh. One or the other, :conflict[once per combat or shooting]{#zakres-przerzutu}."
      - rule: przerzuty-weteranow-i-elity
        pl: "**Weterani** przerzucają :conflict[**1** kostkę, **elita 2**, raz na turę]{#zakres-przerzutu} (walka albo morale)."
        en: "**Veterans** reroll :conflict[**1** die, **elite 2**, once a turn]{#zakres-przerzutu} (combat or morale)."
      - rule: losowanie-kart
        at: [Grę zaczynasz, Zatrzymujesz, Od tury]
        pl: "**Karty:** na start losujesz **5** i zatrzymujesz **3**. Od tury 2 dobierasz **1** przed rzutem na inicjatywę."
        en: "**Cards:** draw **5** at the start and keep **3**. From turn 2, take **1** before the initiative roll."
