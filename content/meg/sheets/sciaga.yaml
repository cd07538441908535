title: { pl: Ściąga do bitwy, en: Battle sheet }
order: 1
pages: 4
columns: 2
sections:
  - id: tura
    title: { pl: Tura, en: The turn }
    parts:
      - rule: sekwencja-tury
        pl: Na zmianę, od gracza aktywnego; ostrzał obie strony naraz.
        en: Alternate, active player first; both sides shoot at once.
      - rule: faza-kart
        at: Sam decydujesz
        pl: "**1.1 Odrzuć karty;** zostaw najwyżej 1 ponad limit. Aktywny tasuje."
        en: "**1.1 Discard;** keep at most 1 card over the limit. The active player shuffles."
      - rule: faza-kart
        pl: "**1.2 Rozdaj** do poziomu dowódcy, także zabitego. Odkryte: marsz flankujący przed przybyciem, sojusznik w pierwszej turze."
        en: "**1.2 Deal** up to each general's level, even a dead one's. Face up: a flank march yet to arrive, an ally in the first turn."
      - rule: faza-kart
        pl: "**1.3 Przekaż karty** od profesjonalnego głównodowodzącego :conflict[profesjonalnym]{#przekazywanie-kart}."
        en: "**1.3 Pass cards** from a professional commander-in-chief to :conflict[professionals]{#przekazywanie-kart}."
      - rule: faza-szarz-deklaracje
        pl: "**2.1 Ruch HoB** robiących miejsce szarżom i ruch dowódców."
        en: "**2.1 Move SuGs** to make room for charges, and generals."
      - rule: faza-szarz-deklaracje
        pl: "**2.2 Deklaruj szarże** i Strzelaj&Szarżuj; zapłać za powstrzymanie wymuszonych."
        en: "**2.2 Declare charges** and Shoot&Charge; pay to hold back forced ones."
      - rule: faza-szarz-deklaracje
        pl: "**2.3 Oznacz** pozostałe szarże wymuszone."
        en: "**2.3 Mark** the remaining forced charges."
      - rule: faza-szarz-odpowiedzi
        pl: "**2.4 Kontrszarże** i przechwycenia."
        en: "**2.4 Countercharges** and intercepts."
      - rule: faza-szarz-odpowiedzi
        pl: "**2.5 Ogłoś uniki**, strzelaj, przesuń unikających, krocz przez ogień."
        en: "**2.5 Declare evades**, shoot, move evaders, prompt through fire."
      - rule: faza-szarz-ruch
        pl: "**2.6 Ruch szarżujących.** HoB dogoniony przez ToB zwykle ginie."
        en: "**2.6 Move chargers.** A SuG caught by a TuG is usually removed."
      - rule: faza-szarz-walka
        pl: "**2.7 Wolno wyrównać fronty**, potem walka szarżowa."
        en: "**2.7 Fronts may align**, then charge combat."
      - rule: faza-szarz-walka
        pl: "**2.8 Wyniki:** rozsypka, przedarcie się, pogoń, ZaP."
        en: "**2.8 Outcomes:** routs, bursting through, pursuit, KaB."
      - rule: faza-ostrzalu
        pl: "**3.1 Ostrzał** kolumn, które nie szarżowały ani nie strzelały."
        en: "**3.1 Shooting** by files that have not charged or shot."
      - rule: faza-ostrzalu
        pl: "**3.2** Rozsypka, ZaP."
        en: "**3.2** Routs, KaB."
      - rule: faza-ruchu
        pl: "**4.1 Zastąp** zabitego profesjonalnego niższym stopniem."
        en: "**4.1 Replace** a dead professional with a lower grade."
      - rule: faza-ruchu
        pl: "**4.2** Wolno wyrównać fronty."
        en: "**4.2** Fronts may align."
      - rule: faza-ruchu
        pl: "**4.3 Ruchy.**"
        en: "**4.3 Moves.**"
      - rule: faza-walki
        pl: "**5.1** Wolno wyrównać fronty."
        en: "**5.1** Fronts may align."
      - rule: faza-walki
        pl: "**5.2 Walka wręcz;** ZaP za zabitych dowódców."
        en: "**5.2 Melee;** KaB for generals killed."
      - rule: faza-walki
        pl: "**5.3 Wyniki:** rozsypka, ZaP, przedarcie się, ZaP dowódców, pogoń."
        en: "**5.3 Outcomes:** routs, KaB, bursting through, generals' KaB, pursuit."
      - rule: faza-walki
        pl: "**5.4 Oderwanie** i jego ZaP."
        en: "**5.4 Break-offs** and their KaB."
      - rule: faza-walki
        pl: "**5.5 Ruchy w walce.**"
        en: "**5.5 Moves in combat.**"
      - rule: faza-konca-tury
        pl: "**6.1 Usuń** spowolnienia; rany za karty."
        en: "**6.1 Remove** slowing; wounds cost cards."
      - rule: faza-konca-tury
        pl: "**6.2 Zastąp** zabitego niezawodowego niższym stopniem."
        en: "**6.2 Replace** a dead instinctive with a lower grade."
      - rule: faza-konca-tury
        pl: "**6.3 Splądrowane obozy:** ZaP, zdejmij obóz, ZaP za rozsypki."
        en: "**6.3 Sacked camps:** KaB, remove the camp, KaB for routs."

  - id: dowodcy
    title: { pl: Dowódcy i karty, en: Generals and cards }
    parts:
      - rule: rodzaje-dowodcow
        table: 1
      - rule: ulepszenia-kart
        pl: "**Kolory od najsłabszego:** :colour[czarny]{.black}, :gap[] (:reconstructed[:colour[biały]{.white}]), :colour[zielony]{.green}, :gap[] (:reconstructed[:colour[żółty]{.yellow}]), :colour[czerwony]{.red}."
        en: "**Colours, weakest first:** :colour[black]{.black}, :gap[] (:reconstructed[:colour[white]{.white}]), :colour[green]{.green}, :gap[] (:reconstructed[:colour[yellow]{.yellow}]), :colour[red]{.red}."
      - rule: ulepszenia-kart
        pl: "**Raz na fazę** dowódca rusza się z własnej woli i raz podnosi o kolor kartę dla siebie lub swojego OB (tego, przy którym jest)."
        en: "**Once a phase** a general may choose to move, and once raise a card one colour for himself or the UG he is with."
      - rule: [poza-komenda, dowodca-w-walce]
        pl: "**Poza komendą** (za daleko, dowódca zabity lub walczy w innym OB): dopłać kartę :colour[zieloną]{.green}, :gap[] (:reconstructed[:colour[żółtą]{.yellow}]) lub :colour[czerwoną]{.red}. :reconstructed[Niezawodowy rozkazuje tylko pod komendą]. Walczący dowódca nie przekazuje kart."
        en: "**Out of command** (too far, general dead or fighting with another UG): add a :colour[green]{.green}, :gap[] (:reconstructed[:colour[yellow]{.yellow}]) or :colour[red]{.red} card. :reconstructed[An instinctive general orders only units in command]. A fighting general passes no cards."
      - rule: [ruchy-blokowe, poza-komenda]
        at: [MD, KD, UD, LD]
        pl: "**Blok:** karta za najbardziej złożony ruch i dopłata jak poza komendą. Najwyżej OB: MD **2**, KD **3**, UD **4**, LD **5**. Jeden HoB stykający się z ToB idzie z nim za darmo."
        en: "**Block:** a card for the most complex move, plus one as if out of command. Most UGs: MD **2**, KD **3**, UD **4**, LD **5**. One SuG touching a TuG goes with it free."
      - rule: [usuwanie-ran, krocz-przez-ogien]
        at: [Rany usuwa, może zagrać kartę]
        pl: "**Zasięg dowódcy:** usuwanie ran **4 SP**, krocz przez ogień **2 SP**."
        en: "**General's reach:** removing wounds **4 BW**, prompting through fire **2 BW**."
      - rule: dowodca-sojuszniczy
        table: 1
        pl: "**Sojusznik**"
        en: "**An ally**"

  - id: dystanse
    title: { pl: Dystanse ruchu (SP), en: Move distances (BW) }
    parts:
      - rule: dystanse-ruchu
        table: 1
      - rule: dystanse-ruchu
        pl: "Dowódcy: jak kawaleria w szyku rozproszonym."
        en: "Generals: as cavalry in skirmish order."

  - id: rozkazy
    title: { pl: Rozkazy i ich koszt, en: Orders and their cost }
    parts:
      - rule: tabela-rozkazow
        table: 3
      - rule: tabela-rozkazow
        table: 4
        pl: "**Ruchy w walce**"
        en: "**Moves in combat**"
      - rule: tabela-rozkazow
        table: 1
        pl: "**Szarże**"
        en: "**Charges**"
      - rule: tabela-rozkazow
        table: 2
        pl: "**Dowódcy**"
        en: "**Generals**"
      - rule: tabela-rozkazow
        table: 5
        pl: "**Pogoń i oderwanie**"
        en: "**Pursuit and breaking off**"

  - id: manewry
    title: { pl: Manewry, en: Manoeuvres }
    parts:
      - rule: ruch-naprzod-i-skrety
        table: 1
        at: Pojedynczy skręt
        pl: Skręt ma najwyżej **90°**.
        en: A wheel is **90°** at most.
      - rule: zwezanie-i-rozszerzanie
        table: 1
        pl: "**Zmiana frontu**"
        en: "**Changing frontage**"
      - rule: obroty
        at: [Obrót o 180° i ruch, Obrót o 90° i ruch, Z ruchem]
        pl: "**Obrót z ruchem** (nie piki; wolno 1 skręt): o 180° **-1 SP**, o 90° **-1 SP** za kolumnę dawnego frontu."
        en: "**Turn and move** (not pike; 1 wheel allowed): 180° **-1 BW**, 90° **-1 BW** per file of the old frontage."
      - rule: podwojny-ruch
        at: Oddział oddalony
        pl: "**Podwójny ruch:** co najmniej **4 SP** od wrogich ToB; oba ruchy :colour[zielone]{.green} lub :gap[]."
        en: "**Double move:** at least **4 BW** from enemy TuGs; both moves :colour[green]{.green} or :gap[]."
      - rule: pchanie-harcownikow
        pl: "**ToB spycha wrogi HoB** na płaskim, tylko pierwszym ruchem."
        en: "**A TuG pushes an enemy SuG** in good going, on its first move only."
      - rule: oderwanie
        at: Przy każdym z nich
        pl: "**Oderwanie:** prosto do tyłu; źródło podaje 2 SP, ruch -1 SP i granicę zależną od terenu, nie mówiąc, jak je łączyć. Testu ZaP wymaga: :gap[] :gap[]."
        en: "**Break-off:** straight back; the source gives 2 BW, move -1 BW and a limit set by terrain, without saying how they combine. Needs a KaB test: :gap[] :gap[]."

  - id: szarze
    title: { pl: Szarże i uniki, en: Charging and evading }
    parts:
      - rule: rozkaz-szarzy
        at: [może skręcić, Jeśli ToB]
        pl: "**Szarża:** skręt na początku, do **90°**. Wolna kolumna walczącego ToB może szarżować na **1 SP**."
        en: "**Charge:** wheel at the start, up to **90°**. A free file of a fighting TuG may charge **1 BW**."
      - rule: szarza-wymuszona
        at: [Z niszczycielską, który nie strzela, Przymusu nie ma]
        pl: "**Szarża wymuszona:** niszczycielska szarża i lance do **3 SP**, każdy niestrzelający do **1 SP**; nie, gdy miałby o co najmniej **3** przewagi mniej."
        en: "**Forced charge:** devastating chargers and lancers within **3 BW**, any non-shooter within **1 BW**; not if it would be **3** or more claims down."
      - rule: kontrszarza-i-przechwycenie
        at: [sięgają, Od szarżujących]
        pl: "**Kontrszarża, przechwycenie:** ruch **-1 SP**, cały czas co najmniej **1 SP** od szarżujących. Skręca tylko kontrszarża."
        en: "**Countercharge, intercept:** move **-1 BW**, always at least **1 BW** from the chargers. Only a countercharge may wheel."
      - rule: ucieczka-i-harc
        table: 1
        pl: "**Unik** (harcownicy; strzelające: kawaleria, wielbłądy, rydwany) od szarżujących, w przód lub w tył"
        en: "**Evading** (skirmishers; cavalry, camelry and chariots that shoot) away from the chargers, forwards or back"
      - rule: zmienna-odleglosc-ruchu
        table: 1
        at: [Kiepski, Kantabryjski, Pierwszorzędny]
        pl: "**ZOR:** :reconstructed[kość sześciościenna]; do rzutu: kiepski **-1**, kantabryjski lub afrykański **-1**, pierwszorzędny lub wyjątkowy może dodać **+1**."
        en: "**VMD:** :reconstructed[a six-sided die]; to the roll: poor **-1**, Cantabrian or African **-1**, superior or exceptional may add **+1**."
      - rule: ucieczka-i-harc
        pl: "**Krawędź stołu:** HoB przepada; :conflict[ToB w formacji HoB]{#krawedz-stolu} staje i testuje ZaP."
        en: "**Table edge:** a SuG is lost; :conflict[a TuG in SuG formation]{#krawedz-stolu} halts and takes a KaB test."
      - rule: ucieczka-i-harc
        at: [Oddział może potem, po uniku dozwolony]
        pl: "**Po uniku** tylko M9 (:reconstructed[o 180°]), M2 lub M10, do **2 SP** i :conflict[bez skrętów]{#skret-po-uniku}."
        en: "**After evading** only M9 (:reconstructed[180°]), M2 or M10, up to **2 BW** and :conflict[with no wheels]{#skret-po-uniku}."

  - id: ostrzal
    title: { pl: Ostrzał, en: Shooting }
    parts:
      - rule: pole-ostrzalu
        table: 1
        pl: Tylko przed linię frontu podstawki; nie do podstawek w czołowej walce swojej kolumny.
        en: Only ahead of the base's front line; not at bases in their file's frontal combat.
      - rule: glebokosc-strzelcow
        at: [Pełny efekt ostrzału, Wariant głębszy w, Wyjątki]
        pl: "**Pełna głębokość:** **2** szeregi dla :gap[] :gap[], **3** dla :gap[] :gap[] (Magna i Pacto: 2); **1** dla wozów, słoni i :reconstructed[artylerii]."
        en: "**Full depth:** **2** ranks for :gap[] :gap[], **3** for :gap[] :gap[] (Magna and Pacto: 2); **1** for wagons, elephants and :reconstructed[artillery]."
      - rule: kosci-ostrzalu
        table: 1
        pl: Zaczynasz od kości :colour[białej]{.white}. **Kolor w górę**
        en: Start with a :colour[white]{.white} die. **One colour up**
      - rule: kosci-ostrzalu
        table: 2
        pl: "**Kolor w dół** (poniżej :colour[czarnej]{.black} rzucasz czarną i :gap[])"
        en: "**One colour down** (below :colour[black]{.black}, roll black and :gap[])"
      - rule: wynik-s-w-ostrzale
        table: 1
        pl: "**Wynik S** jest trafieniem do spowolnienia, a ponadto:"
        en: "**An S** is a hit for slowing, and also:"
      - rule: spowolnienie-od-ostrzalu
        table: 1
        pl: "**Spowolnienie:** liczy się każda Czaszka, Miecz&Strzała i S."
        en: "**Slowing:** every Skull, Sword&Arrow and S counts."
      - rule: strzelanie-ponad-sojusznikami
        pl: "**Ponad swoimi:** własny OB bez kary; ponad innymi tylko katapulty i miotacze bełtów, gdy swoich dzieli od celu ponad **2 SP**."
        en: "**Over friends:** own UG with no penalty; over others only catapults and bolt shooters, with the friends more than **2 BW** from the target."

  - id: przewagi-szarzy
    title: { pl: Przewagi w walce szarżowej, en: Charge combat claims }
    parts:
      - rule: przewagi-szarzy-ogolne
        table: 1
      - rule: przewagi-szarzy-ogolne
        pl: Szarża z flanki lub od tyłu (frontem) :gap[]. Wielbłądy przeciw kawalerii lub rydwanom (frontem) :gap[].
        en: Flank or rear charge (frontal) :gap[]. Camelry against cavalry or chariots (frontal) :gap[].
      - rule: przewagi-szarzy-piechota
        table: 1
        pl: "**Piechota i wozy bojowe**, tylko frontem"
        en: "**Foot and battle wagons**, frontal only"
      - rule: przewagi-szarzy-jezdzcy
        table: 1
        pl: "**Jeźdźcy i rydwany**, tylko frontem"
        en: "**Riders and chariots**, frontal only"
      - rule: przewagi-szarzy-jezdzcy
        pl: "**Przyjmuje szarżę** ten, kto nie szarżuje, nie kontruje i nie przechwytuje."
        en: "**Receiving** means not charging, countercharging or intercepting."

  - id: przewagi-wrecz
    title: { pl: Przewagi w walce wręcz, en: Melee claims }
    parts:
      - rule: przewagi-wrecz-ogolne
        table: 1
      - rule: przewagi-wrecz-piechota
        table: 1
        pl: "**Piechota i wozy bojowe**, tylko frontem (wozy z halabardami: 1 szereg)"
        en: "**Foot and battle wagons**, frontal only (wagons with polearms: 1 rank)"
      - rule: przewagi-wrecz-jezdzcy
        table: 1
        pl: "**Jeźdźcy i rydwany**, tylko frontem"
        en: "**Riders and chariots**, frontal only"

  - id: przewagi-wspolne
    title: { pl: Przewagi w obu walkach, en: Claims in both combats }
    parts:
      - rule: wplyw-terenu
        pl: "**Długie włócznie, piki, lance i glewia** nic nie dają pod wpływem terenu ani przeciw barykadom."
        en: "**Long spear, pike, lancer and mounted polearm** give nothing when affected by terrain or against barricades."
      - rule: [przewagi-szarzy-ogolne, przewagi-wrecz-ogolne]
        pl: "**Wpisz: szarża / wręcz.** Wróg pod wpływem terenu :gap[], pod silnym :gap[]. Wysokość :gap[]. Wróg unikający walki :gap[]. ToB przeciw harcownikom :gap[]."
        en: "**Fill in: charge / melee.** Enemy affected by terrain :gap[], badly :gap[]. Height :gap[]. Enemy combat shy :gap[]. TuG against skirmishers :gap[]."
      - rule: [przewagi-szarzy-ogolne, przewagi-wrecz-ogolne]
        pl: "**Tylko frontem:** odepchnięcie w sąsiedniej kolumnie :gap[]; barykady przeciw piechocie :gap[], przeciw kawalerii, wielbłądom, rydwanom :gap[]."
        en: "**Frontal only:** a shove in the next file :gap[]; barricades against foot :gap[], against cavalry, camelry, chariots :gap[]."
      - rule: [wplyw-terenu, przewagi-szarzy-ogolne]
        pl: "**Teren wpływa** na :gap[] :gap[], silnie na :gap[] :gap[]. Barykady to też wozy bojowe i przeszkody, ewentualnie kolczatki lub :gap[]."
        en: "**Terrain affects** :gap[] :gap[], badly :gap[] :gap[]. Barricades include battle wagons and obstacles, possibly caltrops or :gap[]."
      - rule: przewagi-sloni
        table: 1
        pl: "**Słonie**, tylko frontem"
        en: "**Elephants**, frontal only"

  - id: walka
    title: { pl: Kości walki, en: Combat dice }
    parts:
      - rule: kosci-walki
        table: 1
      - rule: kosci-walki
        pl: Przeciwnik rzuca :colour[czarną]{.black}, gdy masz przewag :gap[].
        en: Your opponent rolls :colour[black]{.black} when your claims are :gap[].
      - rule: kolumny-wspierajace
        pl: "**Kolumna wspierająca** (tylko wręcz): kolor niżej; poniżej :colour[czarnej]{.black} nic."
        en: "**Supporting file** (melee only): a lower colour; nothing below :colour[black]{.black}."
      - rule: wyniki-kosci-walki
        table: 1
        pl: "**Wyniki**"
        en: "**Results**"
      - rule: przelamanie-i-odepchniecie
        at: tę zdolność
        pl: "**Przełamują:** niszczycielska szarża, lance, glewia, słonie. **Odpycha** zwarta piechota w co najmniej 2 szeregach, na płaskim, piechotę luźną lub rozproszoną. Oznacz od razu i rozegraj sąsiednie kolumny."
        en: "**Shatter:** devastating chargers, lancers, mounted polearm, elephants. **Shove:** close foot at least 2 ranks deep, in good going, against loose or skirmish foot. Mark it at once and fight the next files."
      - rule: przelamanie-i-odepchniecie
        pl: "**Odporne:** słonie i ściana tarcz na oba efekty, barykady i przeszkody na przełamanie. Słonie przełamują jednak ścianę tarcz, barykady i przeszkody."
        en: "**Immune:** elephants and shieldwall to both, barricades and obstacles to shatter. Elephants still shatter shieldwall, barricades and obstacles."
      - rule: [straty-w-walce-wrecz, straty-od-ostrzalu]
        pl: "**Straty wręcz:** w miarę możliwości bez zrywania kontaktu; tylna podstawka, jeśli jest taka sama jak przednia, inaczej przednia. **Od ostrzału:** najbliższa strzelca."
        en: "**Melee losses:** keep contact where you can; a rear base if it is the same as the front one, otherwise the front. **From shooting:** the nearest to the shooter."
      - rule: kontrolowana-pogon
        at: [Pozostała kawaleria, Wszyscy inni]
        pl: "**Kontrolowana pogoń:** kawaleria, wielbłądy, rydwany, słonie **2 SP**, inni **1 SP**; nie dla niszczycielskiej szarży i lanc."
        en: "**Controlled pursuit:** cavalry, camelry, chariots, elephants **2 BW**, others **1 BW**; not for devastating chargers or lancers."

  - id: zap
    title: { pl: Testy ZaP (Zabij Podstawkę), en: KaB (kill a base) tests }
    parts:
      - rule: test-zap-powody
        table: 1
        pl: "**Natychmiast**"
        en: "**At once**"
      - rule: test-zap-powody
        table: 2
        pl: "**W wyznaczonym kroku**"
        en: "**In a set step**"
      - rule: rusznice-i-armaty
        pl: "**Szarża na rusznice lub armaty:** test za każdy strzelający model."
        en: "**Charging handguns or cannon:** a test for each model shooting."
      - rule: test-zap-rzut
        table: 1
        pl: "**Kość**; wyższy kolor za utratę głównodowodzącego oraz rozbicie lub zniszczenie słoni"
        en: "**The die**; a higher colour for losing the commander-in-chief, or for elephants broken or destroyed"
      - rule: test-zap-rzut
        at: spowolniony
        pl: "**Czaszka:** strata podstawki. **Miecz&Strzała:** rana. **S:** spowolnienie o 1 SP."
        en: "**Skull:** a base is lost. **Sword&Arrow:** a wound. **S:** slowed by 1 BW."
      - rule: test-zap-dowodcy
        table: 1
        pl: "**Dowódca** testuje :conflict[natychmiast]{#moment-testu-dowodcy}, gdy walczy w pierwszym szeregu i jego kolumna traci podstawkę albo gdy jego ToB zostaje rozbity w walce."
        en: "**A general** tests :conflict[at once]{#moment-testu-dowodcy} when he fights in the front rank and his file loses a base, or when his TuG breaks in combat."
      - rule: test-zap-dowodcy
        pl: "**Czaszka:** zabity. **Miecz&Strzała:** ranny. **S:** oszołomiony."
        en: "**Skull:** killed. **Sword&Arrow:** wounded. **S:** stunned."
