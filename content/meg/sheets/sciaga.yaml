title: { pl: Ściąga do bitwy, en: Battle sheet }
order: 1
pages: 4
columns: 2
sections:
  - id: tura
    title: { pl: Tura, en: The turn }
    parts:
      - rule: sekwencja-tury
        pl: "Fazy 2, 4, 5 i 6 gracie na zmianę, od gracza aktywnego; w fazie 3 obie strony strzelają naraz."
        en: "In phases 2, 4, 5 and 6 you alternate, active player first; in phase 3 both sides shoot at once."
      - rule: faza-kart
        at: Sam decydujesz
        pl: "**1.1 Odrzuć karty;** zostaw najwyżej 1 ponad limit. Gracz aktywny wtasowuje odrzucone."
        en: "**1.1 Discard;** keep at most 1 card over the limit. The active player shuffles the discards in."
      - rule: faza-kart
        pl: "**1.2 Rozdaj karty** do obecnego poziomu każdego dowódcy, także zabitego. Karty odkryte dostają: marsz flankujący (aż przybędzie) i sojusznik (w pierwszej turze)."
        en: "**1.2 Deal** up to each general's current level, even a dead one's. Deal face up to a flank march (until it arrives) and an ally (in the first turn)."
      - rule: faza-kart
        pl: "**1.3** Profesjonalny głównodowodzący może **przekazać karty** :conflict[żywym dowódcom profesjonalnym na polu bitwy]{#przekazywanie-kart reading=kazdemu}."
        en: "**1.3** A professional commander-in-chief may **pass cards** to :conflict[living professional generals on the field]{#przekazywanie-kart reading=kazdemu}."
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
        pl: "**2.5 Ogłoś ucieczkę lub harc**, rzuć na ostrzał, przesuń unikających, krocz przez ogień."
        en: "**2.5 Declare running away or skirmishing**, shoot, move evaders, prompt through fire."
      - rule: faza-szarz-ruch
        pl: "**2.6 Ruch szarżujących** (spowolnienie, krocz przez ogień). HoB dogoniony przez ToB zwykle ginie."
        en: "**2.6 Move chargers** (slowing, prompting through fire). A SuG caught by a TuG is usually removed."
      - rule: faza-szarz-walka
        pl: "**2.7 Wolno wyrównać fronty**, potem walka szarżowa."
        en: "**2.7 Fronts may align**, then charge combat."
      - rule: faza-szarz-walka
        pl: "**2.8 Wyniki:** rozsypka, przedarcie się, pogoń, ZaP."
        en: "**2.8 Outcomes:** routs, bursting through, pursuit, KaB."
      - rule: faza-ostrzalu
        pl: "**3.1 Strzelają** kolumny, które w fazie szarż nie szarżowały ani nie strzelały."
        en: "**3.1 Shooting** by files that neither charged nor shot in the charge phase."
      - rule: faza-ostrzalu
        pl: "**3.2** Rozsypka, ZaP."
        en: "**3.2** Routs, KaB."
      - rule: faza-ruchu
        pl: "**4.1 Zastąp** zabitego dowódcę profesjonalnego nowym, niższego stopnia."
        en: "**4.1 Replace** a dead professional general with one of a lower grade."
      - rule: faza-ruchu
        pl: "**4.2** Wolno wyrównać fronty."
        en: "**4.2** Fronts may align."
      - rule: faza-ruchu
        pl: "**4.3 Ruchy** OB i dowódców (spowolnienie, krocz przez ogień)."
        en: "**4.3 Move** UGs and generals (slowing, prompting through fire)."
      - rule: faza-walki
        pl: "**5.1** Wolno wyrównać fronty."
        en: "**5.1** Fronts may align."
      - rule: faza-walki
        pl: "**5.2 Walka wręcz;** ZaP za zabitych dowódców."
        en: "**5.2 Melee;** KaB for generals killed."
      - rule: faza-walki
        pl: "**5.3 Wyniki:** rozsypka, ZaP, przedarcie się, :conflict[ZaP dowódców]{#moment-testu-dowodcy reading=w-kroku}, pogoń."
        en: "**5.3 Outcomes:** routs, KaB, bursting through, :conflict[generals' KaB]{#moment-testu-dowodcy reading=w-kroku}, pursuit."
      - rule: faza-walki
        pl: "**5.4 Oderwanie** i jego ZaP."
        en: "**5.4 Break-offs** and their KaB."
      - rule: faza-walki
        pl: "**5.5 Ruchy w walce.**"
        en: "**5.5 Moves in combat.**"
      - rule: faza-konca-tury
        pl: "**6.1** Dowódcy **usuwają rany**, płacąc kartami. Zdejmij znaczniki spowolnienia."
        en: "**6.1** Generals **remove wounds**, paying cards. Take off slowing markers."
      - rule: faza-konca-tury
        pl: "**6.2 Zastąp** zabitego dowódcę niezawodowego nowym, niższego stopnia."
        en: "**6.2 Replace** a dead instinctive general with one of a lower grade."
      - rule: faza-konca-tury
        pl: "**6.3 Splądrowane obozy:** ZaP, zdejmij obóz, potem ZaP za każdą wywołaną tym rozsypkę."
        en: "**6.3 Sacked camps:** KaB, remove the camp, then KaB for each rout that this caused."

  - id: dowodcy
    title: { pl: Dowódcy i karty, en: Generals and cards }
    parts:
      - rule: rodzaje-dowodcow
        table: 1
      - rule: ulepszenia-kart
        pl: "**Kolory od najsłabszego:** :colour[czarny]{.black}, :gap[:reconstructed[:colour[biały]{.white}]]{#drugi-kolor .colour}, :colour[zielony]{.green}, :gap[:reconstructed[:colour[żółty]{.yellow}]]{#czwarty-kolor .colour}, :colour[czerwony]{.red}."
        en: "**Colours, weakest first:** :colour[black]{.black}, :gap[:reconstructed[:colour[white]{.white}]]{#drugi-kolor .colour}, :colour[green]{.green}, :gap[:reconstructed[:colour[yellow]{.yellow}]]{#czwarty-kolor .colour}, :colour[red]{.red}."
      - rule: ulepszenia-kart
        pl: "**W każdej fazie** dowódca może raz ruszyć się z własnej woli i raz ulepszyć o kolor jedną kartę: na akcję swoją lub OB, przy którym jest."
        en: "**In each phase** a general may move once by choice, and once upgrade one card by a colour, for an action of his own or of the UG he is with."
      - rule: [poza-komenda, dowodca-w-walce]
        pl: "**Poza komendą** (poza zasięgiem; dowódca zabity i niezastąpiony albo walczy w innym OB): dopłać kartę, kolor :colour[zielony]{.green}, :gap[:reconstructed[:colour[żółty]{.yellow}]]{#doplata-poza-komenda .colour} lub :colour[czerwony]{.red}. :reconstructed[Niezawodowy rozkazuje tylko oddziałom pod komendą]{#uklad-rodzajow-dowodcow .remark}. Walczący dowódca nie przekazuje kart."
        en: "**Out of command** (out of range; general dead and not replaced, or fighting with another UG): add a :colour[green]{.green}, :gap[:reconstructed[:colour[yellow]{.yellow}]]{#doplata-poza-komenda .colour} or :colour[red]{.red} card. :reconstructed[An instinctive general orders only units under his command]{#uklad-rodzajow-dowodcow .remark}. A fighting general passes no cards."
      - rule: [ruchy-blokowe, poza-komenda]
        at: [MD, KD, UD, LD]
        pl: "**Blok** przylegających OB: karta za najbardziej złożony ruch i dopłata jak poza komendą. MD rusza do **2** OB, KD do **3**, UD do **4**, LD do **5**. Każdy ToB może za darmo pociągnąć jeden przylegający HoB."
        en: "**A block** of touching UGs: a card for the most complex move, plus one as if out of command. An MD moves up to **2** UGs, a KD **3**, a UD **4**, an LD **5**. Any TuG may take one touching SuG along free."
      - rule: [usuwanie-ran, krocz-przez-ogien]
        at: [Rany usuwa, może zagrać kartę]
        pl: "**Dowódca** usuwa rany z odległości do **4 SP**, a „krocz przez ogień” rozkazuje z odległości do **2 SP**."
        en: "**A general** removes wounds within **4 BW**, and prompts through fire within **2 BW**."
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
        pl: "Dowódca rusza się jak kawaleria w szyku rozproszonym albo razem z OB, do którego jest dołączony."
        en: "A general moves as cavalry in skirmish order, or with the UG that he is attached to."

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
        at: [pojedynczy skręt, HoB idący prosto]
        pl: "Każdy skręt ma najwyżej **90°**. HoB idący prosto lub z jednym skrętem może zmienić szerokość o najwyżej **2 SP**."
        en: "Each wheel is **90°** at most. A SuG going straight or with one wheel may change its width by up to **2 BW**."
      - rule: zwezanie-i-rozszerzanie
        table: 1
        pl: "**Zmiana frontu**"
        en: "**Changing frontage**"
      - rule: obroty
        at: [Obrót o 180° i ruch, Obrót o 90° i ruch, Z ruchem]
        pl: "**Obrót z ruchem** (nie piki): przed ruchem lub po nim; wolno zrobić 1 skręt. Obrót o 180° to **-1 SP** ruchu, a o 90° **-1 SP** za każdą kolumnę frontu sprzed obrotu."
        en: "**Turn and move** (not pike): before the move or after it; 1 wheel is allowed. Turning 180° is **-1 BW** of movement, and 90° **-1 BW** for each file of frontage before the turn."
      - rule: podwojny-ruch
        at: Oddział oddalony
        pl: "**Podwójny ruch:** co najmniej **4 SP** od wrogich ToB; kolor obu ruchów :colour[zielony]{.green} lub :gap[]{#kolor-podwojnego-ruchu .colour}."
        en: "**Double move:** at least **4 BW** from enemy TuGs; both moves :colour[green]{.green} or :gap[]{#kolor-podwojnego-ruchu .colour}."
      - rule: pchanie-harcownikow
        pl: "**ToB spycha wrogi HoB**, z którym styka się na płaskim w fazie ruchu, ale tylko pierwszym ruchem."
        en: "**A TuG pushes back an enemy SuG** that it touches in good going in the movement phase, on its first move only."
      - rule: oderwanie
        at: Przy każdym z nich
        pl: "**Oderwanie:** prosto do tyłu; źródło podaje 2 SP, ruch -1 SP i granicę zależną od terenu, nie mówiąc, jak je łączyć. Testu ZaP wymaga: :gap[]{#oderwania-z-testem .remark}."
        en: "**Break-off:** straight back; the source gives 2 BW, move -1 BW and a limit set by terrain, without saying how they combine. Needs a KaB test: :gap[]{#oderwania-z-testem .remark}."

  - id: szarze
    title: { pl: Szarże i uniki, en: Charging and evading }
    parts:
      - rule: rozkaz-szarzy
        at: [może skręcić, Jeśli ToB]
        pl: "**Szarża:** skręt na początku, do **90°**. Niezwiązana walką kolumna walczącego ToB może szarżować na **1 SP**."
        en: "**Charge:** wheel at the start, up to **90°**. An unengaged file of a fighting TuG may charge **1 BW**."
      - rule: szarza-wymuszona
        at: [musi szarżować na wroga, Przymusu nie ma]
        pl: "**Szarżować musi** oddział z niszczycielską szarżą lub lancami do **3 SP** od wroga i każdy niestrzelający do **1 SP**, chyba że w walce szarżowej miałby o co najmniej **3** przewagi mniej albo powstrzymasz go kartą."
        en: "**Forced to charge:** devastating chargers and lancers within **3 BW** of the enemy, and any non-shooter within **1 BW**, unless it would be **3** or more claims down in charge combat or you hold it back with a card."
      - rule: kontrszarza-i-przechwycenie
        at: [sięgają, Od szarżujących]
        pl: "**Kontrszarża, przechwycenie:** ruch **-1 SP**, cały czas co najmniej **1 SP** od szarżujących. Skręca tylko kontrszarża."
        en: "**Countercharge, intercept:** move **-1 BW**, always at least **1 BW** from the chargers. Only a countercharge may wheel."
      - rule: ucieczka-i-harc
        table: 1
        pl: "**Ucieczka lub harc:** harcownicy oraz potrafiące strzelać kawaleria, wielbłądy i rydwany. Kierunek: od szarżujących, w przód lub w tył. Dystans zmienia potem ZOR."
        en: "**Running away or skirmishing:** skirmishers, and cavalry, camelry and chariots that can shoot. Direction: away from the chargers, forwards or back. The VMD then changes the distance."
      - rule: zmienna-odleglosc-ruchu
        table: 1
        at: [Kiepski, Kantabryjski, Pierwszorzędny]
        pl: "**ZOR:** rzuć :reconstructed[kością sześciościenną]{#kosc-zor}. Do rzutu kiepski ma **-1**, kantabryjski lub afrykański **-1**; pierwszorzędny lub wyjątkowy może dodać **+1**."
        en: "**VMD:** roll :reconstructed[a six-sided die]{#kosc-zor}. On the roll, poor take **-1**, Cantabrian or African **-1**; superior or exceptional may add **+1**."
      - rule: ucieczka-i-harc
        pl: "**Krawędź stołu:** HoB przepada, gdy wyjdzie za nią choćby częściowo; :conflict[ToB w formacji HoB]{#krawedz-stolu reading=harcowniczy} staje na niej i testuje ZaP."
        en: "**Table edge:** a SuG that crosses it even in part is lost; :conflict[a TuG in SuG formation]{#krawedz-stolu reading=harcowniczy} halts there and takes a KaB test."
      - rule: ucieczka-i-harc
        at: [Oddział może potem, po uniku dozwolony]
        pl: "**Po ucieczce lub harcu** wolno wydać tylko M9 (:reconstructed[obrót o 180°]{#kody-rozkazow .remark}), M2 lub M10, do **2 SP** i :conflict[bez skrętów]{#skret-po-uniku reading=bez-skretu}."
        en: "**After running away or skirmishing** only M9 (:reconstructed[a 180° turn]{#kody-rozkazow .remark}), M2 or M10 may be ordered, up to **2 BW** and :conflict[with no wheels]{#skret-po-uniku reading=bez-skretu}."

  - id: ostrzal
    title: { pl: Ostrzał, en: Shooting }
    parts:
      - rule: pole-ostrzalu
        table: 1
        pl: "Cel musi leżeć przed linią frontu podstawki. Nie wolno strzelać do podstawek w czołowej walce ich kolumny; do kolumn wspierających wolno."
        en: "The target must be ahead of the base's front line. Bases in their file's frontal combat cannot be shot at; supporting files can."
      - rule: pole-ostrzalu
        diagram: 1
      - rule: glebokosc-strzelcow
        at: [Pełny efekt ostrzału, Wariant głębszy w, Wyjątki]
        pl: "**Pełna głębokość:** **2** szeregi dla :gap[]{#glebokosc-plytsza .remark}, **3** dla :gap[]{#glebokosc-glebsza .remark} (Magna i Pacto: :reconstructed[2]{#glebokosc-magna-pelna}); **1** dla wozów bojowych, słoni i :reconstructed[artylerii]{#glebokosc-artylerii}."
        en: "**Full depth:** **2** ranks for :gap[]{#glebokosc-plytsza .remark}, **3** for :gap[]{#glebokosc-glebsza .remark} (Magna and Pacto: :reconstructed[2]{#glebokosc-magna-pelna}); **1** for battle wagons, elephants and :reconstructed[artillery]{#glebokosc-artylerii}."
      - rule: kosci-ostrzalu
        table: 1
        pl: Zaczynasz od kości :colour[białej]{.white}. **Kolor w górę**
        en: Start with a :colour[white]{.white} die. **One colour up**
      - rule: kosci-ostrzalu
        table: 2
        pl: "**Kolor w dół** (poniżej :colour[czarnej]{.black} rzucasz czarną i :gap[]{#ostrzal-ponizej-czarnej .remark})"
        en: "**One colour down** (below :colour[black]{.black}, roll black and :gap[]{#ostrzal-ponizej-czarnej .remark})"
      - rule: wynik-s-w-ostrzale
        table: 1
        pl: "**Wynik S** jest trafieniem do spowolnienia, a ponadto:"
        en: "**An S** is a hit for slowing, and also:"
      - rule: spowolnienie-od-ostrzalu
        table: 1
        pl: "**Spowolnienie:** trafieniem jest każda Czaszka, Miecz&Strzała i S; kolumny celu liczysz w pierwszym szeregu."
        en: "**Slowing:** every Skull, Sword&Arrow and S is a hit; count the target's files in its front rank."
      - rule: strzelanie-ponad-sojusznikami
        pl: "**Ponad własnym OB** strzela się bez kary. Katapulty i miotacze bełtów mogą strzelać ponad sojusznikami, których dzieli od celu więcej niż **2 SP**."
        en: "**Over its own UG** a base shoots with no penalty. Catapults and bolt shooters may shoot over friends who are more than **2 BW** from the target."

  - id: przewagi-szarzy
    title: { pl: Przewagi w walce szarżowej, en: Charge combat claims }
    parts:
      - rule: przewagi-szarzy-ogolne
        table: 1
      - rule: przewagi-szarzy-ogolne
        pl: Szarża z flanki lub od tyłu (frontem) :gap[]{#szarza-flanka}. Wielbłądy przeciw kawalerii lub rydwanom (frontem) :gap[]{#szarza-wielblady}.
        en: Flank or rear charge (frontal) :gap[]{#szarza-flanka}. Camelry against cavalry or chariots (frontal) :gap[]{#szarza-wielblady}.
      - rule: przewagi-szarzy-piechota
        table: 1
        pl: "**Piechota i wozy bojowe**, tylko frontem"
        en: "**Foot and battle wagons**, frontal only"
      - rule: przewagi-szarzy-jezdzcy
        table: 1
        pl: "**Jeźdźcy i rydwany**, tylko frontem"
        en: "**Riders and chariots**, frontal only"
      - rule: przewagi-szarzy-jezdzcy
        pl: "**Przyjmuje szarżę** ten, kto nie szarżuje, nie kontrszarżuje i nie przechwytuje."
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
        pl: "**Szarża / walka wręcz.** Wróg pod wpływem terenu :gap[]{#szarza-teren} / :gap[]{#wrecz-teren}, pod silnym :gap[]{#szarza-silny-teren} / :gap[]{#wrecz-silny-teren}. Przewaga wysokości :gap[]{#szarza-wysokosc} / :gap[]{#wrecz-wysokosc}. Wróg unikający walki :gap[]{#szarza-unikajacy} / :gap[]{#wrecz-unikajacy}. ToB przeciw harcownikom :gap[]{#szarza-harcownicy} / :gap[]{#wrecz-harcownicy}."
        en: "**Charge / melee.** Enemy affected by terrain :gap[]{#szarza-teren} / :gap[]{#wrecz-teren}, badly :gap[]{#szarza-silny-teren} / :gap[]{#wrecz-silny-teren}. Height :gap[]{#szarza-wysokosc} / :gap[]{#wrecz-wysokosc}. Enemy combat shy :gap[]{#szarza-unikajacy} / :gap[]{#wrecz-unikajacy}. TuG against skirmishers :gap[]{#szarza-harcownicy} / :gap[]{#wrecz-harcownicy}."
      - rule: [przewagi-szarzy-ogolne, przewagi-wrecz-ogolne]
        pl: "**Tylko frontem:** odepchnięcie w sąsiedniej kolumnie :gap[]{#szarza-odepchniecie} / :gap[]{#wrecz-odepchniecie}; barykady przeciw piechocie :gap[]{#szarza-barykady-piechota} / :gap[]{#wrecz-barykady-piechota}, przeciw kawalerii, wielbłądom, rydwanom :gap[]{#szarza-barykady-jazda} / :gap[]{#wrecz-barykady-jazda}."
        en: "**Frontal only:** a shove in the next file :gap[]{#szarza-odepchniecie} / :gap[]{#wrecz-odepchniecie}; barricades against foot :gap[]{#szarza-barykady-piechota} / :gap[]{#wrecz-barykady-piechota}, against cavalry, camelry, chariots :gap[]{#szarza-barykady-jazda} / :gap[]{#wrecz-barykady-jazda}."
      - rule: [wplyw-terenu, przewagi-szarzy-ogolne]
        pl: "**Teren wpływa** na :gap[]{#wplyw-terenu .remark}, silnie na :gap[]{#silny-wplyw-terenu .remark}. Barykady w szarży to też wozy bojowe i przeszkody, ewentualnie kolczatki lub :gap[]{#szarza-przypis-barykady}."
        en: "**Terrain affects** :gap[]{#wplyw-terenu .remark}, badly :gap[]{#silny-wplyw-terenu .remark}. In a charge, barricades include battle wagons and obstacles, possibly caltrops or :gap[]{#szarza-przypis-barykady}."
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
        pl: Przeciwnik rzuca :colour[czarną]{.black}, gdy masz przewag :gap[]{#czarna-kosc-przeciwnika}.
        en: Your opponent rolls :colour[black]{.black} when your claims are :gap[]{#czarna-kosc-przeciwnika}.
      - rule: kolumny-wspierajace
        pl: "**Kolumna wspierająca** (tylko wręcz) walczy jak czołowo, kością niższego koloru; poniżej :colour[czarnej]{.black} nic nie daje."
        en: "**A supporting file** (melee only) fights as if frontally, with a lower die; below :colour[black]{.black} it does nothing."
      - rule: wyniki-kosci-walki
        table: 1
        pl: "**Wyniki**"
        en: "**Results**"
      - rule: przelamanie-i-odepchniecie
        at: tę zdolność
        pl: "**Przełamać** mogą: niszczycielska szarża, lance, glewia, słonie. **Odepchnąć** piechotę luźną lub rozproszoną może na płaskim zwarta piechota w co najmniej 2 szeregach. Oznacz efekt od razu i najpierw rozegraj sąsiednie kolumny."
        en: "**Can shatter:** devastating chargers, lancers, mounted polearm, elephants. **Can shove** loose or skirmish foot in good going: close foot at least 2 ranks deep. Mark the effect at once and fight the neighbouring files next."
      - rule: przelamanie-i-odepchniecie
        pl: "**Słoni** nie da się przełamać ani odepchnąć. **Ściana tarcz** blokuje oba efekty. Tylko słonie przełamują ścianę tarcz, barykady (też wozy bojowe) i przeszkody."
        en: "**Elephants** cannot be shattered or shoved. **Shieldwall** stops both effects. Only elephants shatter shieldwall, barricades (battle wagons too) and obstacles."
      - rule: [straty-w-walce-wrecz, straty-od-ostrzalu]
        pl: "**Straty wręcz** nie mogą zerwać kontaktu (w miarę możliwości zdejmij inną podstawkę). Zdejmij tylną, jeśli jest taka jak przednia; inaczej przednią i dosuń szeregi. **Od ostrzału** ginie najbliższa strzelca: w całym OB, gdy rzucasz wszystkimi kośćmi naraz, a w kolumnie, gdy po kolei; tylne szeregi dosuń."
        en: "**Melee losses** may not break contact (take another base where you can). Remove a rear base if it is the same as the front one; otherwise the front one, and close up. **Shooting** kills the base nearest the shooter: in the whole UG if you roll all dice at once, in the file if one by one; rear ranks step up."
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
        pl: "**Szarża na rusznice lub armaty:** :conflict[test za każdy strzelający model]{#rusznice-i-armaty reading=test}."
        en: "**Charging handguns or cannon:** :conflict[a test for each model shooting]{#rusznice-i-armaty reading=test}."
      - rule: test-zap-rzut
        table: 1
        pl: "**Kość testu.** Weź wyższy kolor, gdy testujesz za utratę głównodowodzącego albo za rozbicie lub zniszczenie słoni."
        en: "**The die.** Take a higher colour when testing for the loss of the commander-in-chief, or for elephants broken or destroyed."
      - rule: test-zap-rzut
        at: spowolniony
        pl: "**Czaszka:** strata podstawki. **Miecz&Strzała:** rana. **S:** spowolnienie o 1 SP."
        en: "**Skull:** a base is lost. **Sword&Arrow:** a wound. **S:** slowed by 1 BW."
      - rule: test-zap-dowodcy
        table: 1
        pl: "**Dowódca** testuje :conflict[natychmiast]{#moment-testu-dowodcy reading=natychmiast}, gdy walczy w pierwszym szeregu i jego kolumna traci podstawkę albo gdy jego ToB zostaje rozbity w walce. Kość zależy od obecnej liczby jego kart."
        en: "**A general** tests :conflict[at once]{#moment-testu-dowodcy reading=natychmiast} when he fights in the front rank and his file loses a base, or when his TuG breaks in combat. The die depends on his current number of cards."
      - rule: test-zap-dowodcy
        pl: "**Czaszka:** zabity. **Miecz&Strzała:** ranny. **S:** oszołomiony."
        en: "**Skull:** killed. **Sword&Arrow:** wounded. **S:** stunned."
