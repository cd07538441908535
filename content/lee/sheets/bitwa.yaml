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
        pl: "**Zasięg ruchu:** rozkaz ani teren nie skrócą go poniżej **3 cali**, a premie najwyżej go **podwoją** (ten limit nie dotyczy ruchu wymuszonego, np. odepchnięcia i ucieczki)."
        en: "**Move allowance:** no order or terrain cuts it below **3 inches**, and bonuses at most **double** it (that cap does not cover forced moves such as push-back and flight)."
      - rule: zaokraglanie-ruchu
        pl: "**Połowę ruchu** zaokrąglasz w dół, do pełnego cala."
        en: "**A half move** rounds down to a whole inch."
      - rule: [zasieg-odwrotu, dogoniony-odwrot]
        pl: "**Odwrót** w reakcji na atak: **pełny ruch** bez kar za teren i strata **1 poziomu** zwartości. Dogoniona jednostka nie traci kolejnego."
        en: "**Retreat** from an attack: a **full move** with no terrain penalty, losing **1 level** of cohesion. A unit that is caught loses no further level."
      - rule: zwroty-brygad
        pl: "**Zwrot** jest darmowy, wokół środka; żadna część podstawki nie wychodzi poza zasięg ruchu."
        en: "**Turning** is free, about the centre; no part of the base may exceed the move allowance."
      - rule: strefa-kontroli
        at: sięga
        pl: "**Strefa kontroli: 3 cale** dookoła. Do strefy wroga nie wejdziesz zwykłym ruchem. Wolno w nią wejść i zostać przy ataku, ruchu do wsparcia, pościgu, odwrocie, odepchnięciu i zajęciu miejsca wroga odepchniętego lub zniszczonego. Kto potem wykonuje zwykły ruch, musi wyjść najkrótszą drogą."
        en: "**Zone of control: 3 inches** all round. A normal move may not enter an enemy's. You may enter and stay by an attack, a move to support, a pursuit, a retreat, a push-back, or taking the place of an enemy pushed back or destroyed. If you later make a normal move, you must leave by the shortest route."
      - rule: strefa-kontroli
        diagram: 1
      - rule: przekierowanie-ataku
        pl: "**Po udanym odwrocie wroga** też wolno zająć jego miejsce. Jeśli nie dojdzie do walki, musisz wycofać brygadę z wrogiej strefy kontroli."
        en: "**After an enemy's successful retreat** you may take its place too. If no combat follows, you must withdraw the brigade from any enemy zone of control."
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
        pl: Premię ma broniąca się :conflict[piechota i artyleria]{#kto-dostaje-premie-przeciw-szarzy reading=obie}. Przy +4 lub +6 kawaleria traci premie za atak :conflict[z boku]{#szarza-od-tylu reading=zostaje} i za zwartość straconą przez wroga.
        en: The bonus goes to defending :conflict[infantry and artillery]{#kto-dostaje-premie-przeciw-szarzy reading=obie}. At +4 or +6 the cavalry loses its bonuses for attacking :conflict[from the side]{#szarza-od-tylu reading=zostaje} and for the enemy's lost cohesion.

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
        pl: "Premia „przeciw szarży” nie sumuje się z dwoma pierwszymi wierszami. Premie za atak na artylerię (kawaleria: konno) działają przeciw jej ostrzałowi; :conflict[źródło nie rozstrzyga, czy także w dalszej walce]{#premia-za-atak-na-artylerie}."
        en: "A bonus “against a charge” does not stack with the first two rows. The bonuses for attacking artillery (cavalry: mounted) count against its fire; :conflict[the source leaves open whether they count in the rest of the combat too]{#premia-za-atak-na-artylerie}."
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
        pl: "Ruch do wsparcia wolno wykonać przy ataku, zajęciu pozycji i pościgu, ale nie przy oskrzydleniu. Kto wspiera pościg, też traci **1 punkt** zwartości."
        en: "A move to support is allowed in an attack, in taking a position and in pursuit, but not in outflanking. A unit that supports a pursuit also loses **1 point** of cohesion."
      - rule: atak-flankowy-przez-teren
        pl: "**Atak flankowy ze wsparcia** przez teren spowalniający wymaga **2 sukcesów**."
        en: "**A flank attack from support** through slowing terrain needs **2 successes**."

  - id: po-walce
    title: { pl: Wynik walki, en: Combat outcomes }
    parts:
      - rule: [walka-wrecz-po-ogniowej, walka-wrecz-kilku-brygad]
        pl: "**Walka wręcz** następuje zaraz po ogniowej, której straty liczą się już do modyfikatorów. Gdy wynik pozwala przejść do niej jednej brygadzie, mogą to zrobić wszystkie atakujące poza odepchniętymi."
        en: "**Melee** follows the firefight at once, and the firefight's losses already count for modifiers. If one brigade's result lets it close, so may all attackers not pushed back."
      - rule: zasieg-odepchniecia
        pl: "**Odepchnięcie: połowa ruchu**, bez względu na teren."
        en: "**Push-back: a half move**, whatever the terrain."
      - rule: [zwrot-po-odepchnieciu, zwrot-po-odwrocie, zajecie-pozycji-wroga]
        pl: "**Zwrot** po odwrocie, odepchnięciu lub zajęciu pozycji: **1 sukces** w teście generała własnej dywizji."
        en: "**Turning** after a retreat, a push-back or taking a position: **1 success** in a test by the unit's division general."
      - rule: zwrot-po-ataku-z-flanki
        pl: "**Jednostka zaatakowana z boku lub od tyłu** i nieodepchnięta może po walce stanąć frontem do wroga, jeśli ma miejsce i nie atakowano jej z dwóch stron."
        en: "**A unit attacked in the flank or rear** and not pushed back may face the enemy after the combat, if it has room and was not attacked from two sides."
      - rule: [zniszczenie-jednostki, poscig-za-rozbita-brygada]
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
        pl: "**Skutki** wszystkich walk: odepchnięcia, pościgi, zajmowanie miejsc. Kolejność ustala gracz z inicjatywą."
        en: "**Outcomes** of all combats: push-backs, pursuits, taking ground. The player with the initiative sets the order."
      - rule: dodatkowa-runda-walki
        pl: "**Dodatkowa runda:** walczy każda brygada, która trafiła na nowego przeciwnika. Brygady już związane tą walką walczą od nowa."
        en: "**Extra round:** every brigade that has met a new opponent fights. Brigades already engaged in that combat fight afresh."
      - rule: dodatkowa-runda-walki
        pl: "**Wróg stykający się bokami** z twoją brygadą zostaje odepchnięty; nie ścigasz go i nie ruszasz brygad. Gdy dotyczy to obu stron, cofa się brygada gracza bez inicjatywy."
        en: "**An enemy side to side** with your brigade is pushed back; you neither pursue nor move your brigades. If both sides are so placed, the brigade of the player without the initiative falls back."
      - rule: dodatkowa-runda-walki
        diagram: 1
      - rule: oderwanie
        pl: "**Oderwanie:** brygada kończy frontem do wroga; zwrot wymaga 1 sukcesu w teście generała dywizji."
        en: "**Breaking off:** the brigade ends facing the enemy; turning takes 1 success in the division general's test."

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
        pl: "**Morale twojej armii** wysokie lub bardzo wysokie daje powtórzenie rzutu (errata nie mówi, którego). **Morale armii wroga** słabe daje ci **+1 kostkę** na turę, a chwiejne **+2**. Dodajesz je do rzutu na zdjęcie przygwożdżenia, zebranie brygady lub odzyskanie zwartości."
        en: "**Your army morale**, if high or very high, gives a repeat roll (the errata does not say of which roll). **The enemy's army morale** gives you **+1 die** a turn if weak, **+2** if shaky. Add them to a roll to remove pinning, rally a brigade or recover cohesion."
      - rule: przejscie-przez-linie
        pl: "**Przejście przez linie:** w fazie morale armii, przed jego sprawdzeniem i zbieraniem, dwie wspierające się brygady mogą zamienić się miejscami (każda raz na turę). Jeśli jedna jest związana walką, druga nie może walczyć i potrzebny jest test generała dywizji. Po porażce obie zostają na miejscu i tracą po **1 punkcie** zwartości."
        en: "**Passage of lines:** in the army morale phase, before the check and rallying, two brigades that support each other may swap places (each once a turn). If one is engaged, the other must not be in any combat, and the division general must test. On a failure both stay put and lose **1 point** of cohesion each."

  - id: artyleria
    title: { pl: Artyleria, en: Artillery }
    parts:
      - rule: szostka-w-ostrzale
        at: Szóstka wyrzucona
        pl: "**Szóstka** to zwykłe trafienie, a do tego automatyczna strata **1 poziomu** zwartości (kolejne szóstki jej nie zwiększają). W kanonadzie też przygważdża, w ostrzale wspierającym nie."
        en: "**A six** is an ordinary hit plus an automatic loss of **1 level** of cohesion (more sixes add no more). It also pins in a bombardment, but not in supporting fire."
      - rule: ostrzal-z-rozkazem-marsz
        pl: "**Ostrzał z rozkazem marsz:** cel ma **+1 M** za każdy element, który strzela do niego z tym rozkazem."
        en: "**Fire under a march order:** the target has **+1 M** for each element that fires at it under that order."
      - rule: przygwozdzenie
        pl: "**Przygwożdżenie** nie znika samo. Zdejmuje je sukces w teście dowodzenia: zaraz po rozkazie dla korpusu albo na koniec tury."
        en: "**Pinning** does not end by itself. A success in a command test removes it: right after the corps' order, or at the end of the turn."
      - rule: atak-na-artylerie
        at: Atakujący staje
        pl: "**Atak na artylerię:** stajesz **1 cal** od niej, a ona strzela pierwsza (także poza dowodzeniem i bez kostek ostrzału). Atakujesz dalej, jeśli cię nie odepchnie. Nie strzela przy ataku z boku lub od tyłu, gdy nie może się obrócić (wróg za blisko albo jest przygwożdżona)."
        en: "**Attacking artillery:** stop **1 inch** away; it fires first (even out of command or with its dice spent). Press on if not pushed back. It cannot fire at a side or rear attack when unable to turn (enemy too close, or pinned)."
      - rule: obrona-artylerii
        table: 1
        pl: "**Artyleria broniona przez brygadę** schodzi ze stołu na czas walki, ale może wykonać ostrzał wspierający."
        en: "**Artillery defended by a brigade** leaves the table for the combat, but may give supporting fire."

  - id: rozkazy
    title: { pl: Rozkazy i generałowie, en: Orders and generals }
    parts:
      - rule: [niezdany-rozkaz, ruch-wymuszony, ostrozny-general]
        pl: "**Niezdany rozkaz:** generał działa według charakteru. Jednostki generała agresywnego lub ostrożnego muszą przejść **połowę ruchu**, chyba że są związane walką lub przygwożdżone. Jednostki ostrożnego nie schodzą ze stołu: jeśli dojdą do krawędzi, stają."
        en: "**Failed order:** the general acts in character. An aggressive or cautious general's units must make a **half move**, unless engaged or pinned. A cautious general's units do not leave the table: if they reach its edge, they stop."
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
        pl: "**Poległy generał** może do końca walki dodawać kostki do WB i morale swojej brygady. Następca nie używa w tej turze kostek dowodzenia."
        en: "**A fallen general** may add dice to his brigade's WB and morale until the combat ends. His successor uses no command dice this turn."

  - id: przerzuty
    title: { pl: Przerzuty i karty, en: Rerolls and cards }
    parts:
      - rule: [przerzut-i-powtorzenie, limit-przerzutow]
        pl: "**Przerzut:** rzucasz ponownie :conflict[kostkami bez sukcesu]{#zakres-przerzutu reading='ogolna wyjatek'} i sumujesz sukcesy. **Powtórzenie rzutu:** wszystkie kostki od nowa. Używasz jednego z nich, :conflict[raz w walce lub ostrzale]{#zakres-przerzutu reading='ogolna wyjatek'}."
        en: "**Reroll:** roll :conflict[the dice that failed]{#zakres-przerzutu reading='ogolna wyjatek'} again and add up the successes. **Repeat roll:** all dice afresh. Use one or the other, :conflict[once per combat or shooting]{#zakres-przerzutu reading='ogolna wyjatek'}."
      - rule: przerzuty-weteranow-i-elity
        pl: "**Weterani** przerzucają :conflict[**1** kostkę, **elita 2**, raz na turę]{#zakres-przerzutu reading=wyjatek} (walka albo morale)."
        en: "**Veterans** reroll :conflict[**1** die, **elite 2**, once a turn]{#zakres-przerzutu reading=wyjatek} (combat or morale)."
      - rule: losowanie-kart
        at: [Grę zaczynasz, Zatrzymujesz, Od tury]
        pl: "**Karty:** na start losujesz **5** i zatrzymujesz **3**. Od tury 2 co turę dobierasz **1** przed rzutem na inicjatywę."
        en: "**Cards:** draw **5** at the start and keep **3**. From turn 2, take **1** each turn before the initiative roll."
