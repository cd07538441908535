- id: sp
  term: { pl: szerokość podstawki, en: base width }
  abbreviations: { pl: [SP], en: [BW] }
  definition:
    pl: Jednostka, w której mierzy się wszystkie odległości.
    en: The unit in which all distances are measured.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  synonyms:
    pl: [szerokość bazy]
    en: [base widths]

- id: ob
  term: { pl: OB, en: unit group }
  abbreviations: { pl: [OB], en: [UG] }
  definition:
    pl: Dowolny oddział, zarówno ToB, jak i HoB.
    en: Any unit, whether a TuG or a SuG. OB in the Polish sheet.
  reconstructed:
    pl: Źródło nie rozwija tych liter. Nazwa i znaczenie wynikają z tego, jak ich używa.
    en: The source never spells out the Polish letters. The meaning, and the match with the English abbreviation, are inferred from their use.
  forms:
    en: [UGs]
  synonyms:
    pl: [oddział, jednostka]
    en: [unit]

- id: tob
  term: { pl: ToB, en: TuG }
  abbreviations: { pl: [ToB], en: [TuG] }
  definition:
    pl: Oddział bojowy, czyli każdy OB, który nie jest HoB.
    en: "A battle unit: any UG that is not a SuG. ToB in the Polish sheet."
  reconstructed:
    pl: Źródło nie rozwija tych liter. Nazwa i znaczenie wynikają z tego, jak ich używa.
    en: The source never spells out the Polish letters. The meaning, and the match with the English abbreviation, are inferred from their use.
  forms:
    en: [TuGs]
  synonyms:
    pl: [oddział bojowy, oddział liniowy]
    en: [battle unit, battle troops]

- id: hob
  term: { pl: HoB, en: SuG }
  abbreviations: { pl: [HoB], en: [SuG] }
  definition:
    pl: Oddział harcowników. Do HoB zalicza się też część artylerii.
    en: A skirmisher unit. Some artillery counts as a SuG too. HoB in the Polish sheet.
  reconstructed:
    pl: Źródło nie rozwija tych liter. Nazwa i znaczenie wynikają z tego, jak ich używa.
    en: The source never spells out the Polish letters. The meaning, and the match with the English abbreviation, are inferred from their use.
  forms:
    en: [SuGs]
  synonyms:
    pl: [oddział harcowników]
    en: [skirmisher unit]

- id: zap
  term: { pl: Zabij Podstawkę, en: kill a base }
  abbreviations: { pl: [ZaP], en: [KaB] }
  definition:
    pl: Test, w którym oddział może stracić podstawkę, dostać ranę albo zwolnić. Dowódcy mają własną odmianę tego testu.
    en: A test in which a unit may lose a base, take a wound or be slowed. Generals have their own version. ZaP in the Polish sheet.
  synonyms:
    pl: [test morale, test paniki]
    en: [morale test, panic test]
  rule: test-zap-powody

- id: zor
  term: { pl: zmienna odległość ruchu, en: variable move distance }
  abbreviations: { pl: [ZOR], en: [VMD] }
  definition:
    pl: Rzut, który zmienia dystans ruchu o wartość od -3 do +2 SP.
    en: A roll that changes a move by -3 to +2 BW. ZOR in the Polish sheet.
  synonyms:
    pl: [losowy dystans]
    en: [variable move, random move]
  rule: zmienna-odleglosc-ruchu

- id: qrs
  term: { pl: ściąga, en: quick reference sheet }
  abbreviations: { pl: [QRS], en: [QRS] }
  definition:
    pl: Skrót zasad do używania przy stole. Z takiej ściągi pochodzą te strony.
    en: A summary of the rules for use at the table. These pages come from one.
  synonyms:
    pl: [ściągawka]
    en: [playsheet, cheat sheet]

- id: kaw
  term: { pl: Kaw, en: Kaw }
  abbreviations: { pl: [Kaw], en: [Kaw] }
  definition:
    pl: Skrót oznaczający kawalerię.
    en: The Polish abbreviation for cavalry.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  synonyms:
    pl: [kawaleria, jazda, konnica, konni, jeźdźcy]
    en: [cavalry, cav, horse, mounted, riders]

- id: wlbl
  term: { pl: Wlbł, en: Wlbł }
  abbreviations: { pl: [Wlbł, Wbł], en: [Wlbł, Wbł] }
  definition:
    pl: Skrót oznaczający wielbłądy; źródło pisze też Wbł.
    en: The Polish abbreviation for camelry, also written Wbł.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  synonyms:
    pl: [wielbłądy, dromadery]
    en: [camelry, camels]

- id: ryd
  term: { pl: Ryd, en: Ryd }
  abbreviations: { pl: [Ryd], en: [Ryd] }
  definition:
    pl: Skrót oznaczający rydwany.
    en: The Polish abbreviation for chariots.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  synonyms:
    pl: [rydwany]
    en: [chariots]

- id: sl
  term: { pl: Sł, en: Sł }
  abbreviations: { pl: [Sł], en: [Sł] }
  definition:
    pl: Skrót oznaczający słonie.
    en: The Polish abbreviation for elephants.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  synonyms:
    pl: [słonie, słoń]
    en: [elephants, nellies]
  rule: przewagi-sloni

- id: wb
  term: { pl: wozy bojowe, en: battle wagons }
  abbreviations: { pl: [WB] }
  definition:
    pl: Korzystają z przewag piechoty, liczą się jako barykada i strzelają z pełnym efektem już w jednym szeregu.
    en: They use the foot claims, count as a barricade and shoot at full effect in a single rank. WB in the Polish sheet.
  forms:
    pl: [wozów bojowych, wozom bojowym]
  synonyms:
    pl: [wozy taborowe, wagenburg]
    en: [war wagons, wagons]

- id: dwl
  term: { pl: długie włócznie, en: long spear }
  abbreviations: { pl: [DWł] }
  definition:
    pl: Broń piechoty i jeźdźców, dająca przewagę w walce szarżowej i wręcz. Piechota potrzebuje do tego co najmniej 2 szeregów.
    en: A foot or mounted weapon that gives a claim in charge combat and melee. Foot need at least 2 ranks for it. DWł in the Polish sheet.
  synonyms:
    pl: [długa włócznia, hoplici]
    en: [long spears, hoplites]
  rule: przewagi-szarzy-piechota

- id: kwl
  term: { pl: krótkie włócznie, en: short spear }
  abbreviations: { pl: [KWł] }
  definition:
    pl: Broń piechoty i jeźdźców, dająca +1 w walce szarżowej; u jeźdźców z wyjątkami.
    en: A foot or mounted weapon that gives +1 in charge combat, with exceptions for mounted. KWł in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  synonyms:
    pl: [krótka włócznia]
    en: [short spears]
  rule: przewagi-szarzy-piechota

- id: pk
  term: { pl: piki, en: pike }
  abbreviations: { pl: [Pk] }
  definition:
    pl: Broń piechoty. Działa jak długie włócznie, a w głębokim szyku daje jeszcze +1.
    en: A foot weapon. It works as long spear, with a further +1 in a deep formation. Pk in the Polish sheet.
  synonyms:
    pl: [pikinierzy, falanga, sarisy]
    en: [pikes, pikemen, phalanx]
  rule: przewagi-szarzy-piechota

- id: hb
  term: { pl: halabardy, en: polearm }
  abbreviations: { pl: [Hb] }
  definition:
    pl: Broń piechoty i wozów bojowych, dająca +1 w walce szarżowej, a pod pewnymi warunkami także wręcz.
    en: A weapon of foot and battle wagons that gives +1 in charge combat and, on conditions, in melee. Hb in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  synonyms:
    pl: [halabardnicy, broń drzewcowa]
    en: [polearms, halberds, bills]
  rule: przewagi-wrecz-piechota

- id: bm
  term: { pl: broń miotana, en: impact weapon }
  abbreviations: { pl: [BM] }
  definition:
    pl: Broń piechoty, dająca +2 w walce szarżowej. Nie figuruje wśród broni strzeleckich.
    en: A foot weapon that gives +2 in charge combat. It is not listed among the shooting weapons. BM in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  forms:
    pl: [broni miotanej]
  synonyms:
    pl: [pilum, broń rzucana]
    en: [pilum, pila]
  rule: przewagi-szarzy-piechota

- id: ns
  term: { pl: niszczycielska szarża, en: devastating charger }
  abbreviations: { pl: [NS] }
  definition:
    pl: Cecha dająca przewagę w walce szarżowej (w co najmniej 2 szeregach) i możliwość przełamania. Taki oddział ma szarżę wymuszoną z 3 SP i nie może skrócić pogoni.
    en: Gives a claim in charge combat (in at least 2 ranks) and may shatter. The unit is forced to charge within 3 BW and cannot shorten its pursuit. NS in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  forms:
    pl: [niszczycielską szarżą, niszczycielskiej szarży]
    en: [devastating chargers]
  synonyms:
    pl: [druzgocąca szarża]
    en: [dev charger, devastating charge]
  rule: przewagi-szarzy-piechota

- id: lc
  term: { pl: lance, en: charging lancer }
  abbreviations: { pl: [Lc] }
  definition:
    pl: Broń jeźdźców, dająca zwykle +2 w walce szarżowej i możliwość przełamania. Taki oddział ma szarżę wymuszoną z 3 SP i nie może skrócić pogoni.
    en: A mounted weapon that usually gives +2 in charge combat and may shatter. The unit is forced to charge within 3 BW and cannot shorten its pursuit. Lc in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  forms:
    en: [charging lancers]
  synonyms:
    pl: [lanca, lansjerzy, kopijnicy]
    en: [lance, lancers]
  rule: przewagi-szarzy-jezdzcy

- id: gk
  term: { pl: glewia kawaleryjska, en: mounted polearm }
  abbreviations: { pl: [GK] }
  definition:
    pl: Broń jeźdźców, dająca +1 w walce wręcz, a w szarżowej przeciw jeźdźcom bez lanc i długich włóczni. Może przełamać.
    en: A mounted weapon that gives +1 in melee, and in charge combat against riders without lances or long spear. It may shatter. GK in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  forms:
    pl: [glewii kawaleryjskiej]
  synonyms:
    pl: [glewia]
    en: [glaive]
  rule: przewagi-wrecz-jezdzcy

- id: fm
  term: { pl: fechmistrze, en: melee expert }
  abbreviations: { pl: [FM] }
  definition:
    pl: Cecha piechoty lub jeźdźców, dająca +1 w walce wręcz, z kilkoma wyjątkami.
    en: Gives foot or mounted +1 in melee, with a few exceptions. FM in the Polish sheet.
  reconstructed:
    pl: Które przewagi dotyczą walki szarżowej, a które walki wręcz, wnioskujemy z kolejności wierszy.
    en: We infer from the order of the rows which claims are for charge combat and which for melee.
  synonyms:
    pl: [szermierze, miecznicy]
    en: [melee experts, swordsmen]
  rule: przewagi-wrecz-piechota

- id: dluk
  term: { pl: długi łuk, en: powerbow }
  abbreviations: { pl: [DŁuk] }
  definition:
    pl: Broń strzelecka, skuteczniejsza przeciw kawalerii, wielbłądom i rydwanom.
    en: A shooting weapon that does better against cavalry, camelry and chariots. DŁuk, literally longbow, in the Polish sheet.
  reconstructed:
    pl: To, że kolor kości rośnie, a nie spada, wynika z układu i sensu tabeli.
    en: That the die colour goes up, not down, follows from the layout and sense of the table.
  forms:
    pl: [długiego łuku]
  synonyms:
    pl: [długie łuki]
    en: [longbow, power bow]
  rule: kosci-ostrzalu

- id: ku
  term: { pl: kusza, en: crossbow }
  abbreviations: { pl: [Ku] }
  definition:
    pl: Broń strzelecka. Piechota z kuszami, która przyjmuje szarżę, zadaje szarżującym ranę także wynikiem S.
    en: A shooting weapon. Crossbow foot receiving a charge also wound the chargers on an S. Ku in the Polish sheet.
  synonyms:
    pl: [kusznicy]
    en: [crossbowmen, xbow]
  rule: wynik-s-w-ostrzale

- id: ladry
  term: { pl: ladry, en: armoured horse }
  abbreviations: { pl: [Ld], en: [Ld] }
  definition:
    pl: Pancerz wierzchowców, utrudniający ostrzał. Nie mylić z LD, czyli dowódcą legendarnym.
    en: Armour for mounts, which hinders shooting at them. Ld in the Polish sheet; not to be confused with LD, a legendary general.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  forms:
    pl: [ladrami]
    en: [armoured horses]
  synonyms:
    pl: [zbroja końska, kropierz, opancerzone konie]
    en: [barding, horse armour]
  rule: kosci-ostrzalu

- id: pzbr
  term: { pl: pełna zbroja, en: fully armoured }
  abbreviations: { pl: [PZbr], en: [PZbr] }
  definition:
    pl: Pancerz, który daje przewagę w walce wręcz, a piechotę chroni też przed ostrzałem.
    en: Armour that gives a claim in melee and also protects foot from shooting. PZbr in the Polish sheet.
  reconstructed:
    pl: Źródło nie rozwija tego skrótu; znaczenie wynika z kontekstu.
    en: The source never spells this abbreviation out; its meaning is inferred from context.
  forms:
    pl: [pełnej zbroi]
  synonyms:
    pl: [zbroja płytowa, ciężka zbroja]
    en: [full armour, plate]
  rule: przewagi-wrecz-ogolne

- id: md
  term: { pl: mierny dowódca, en: mediocre general }
  abbreviations: { pl: [MD], en: [MD] }
  definition:
    pl: Najniższy stopień dowódcy. Rusza blokiem do 2 OB.
    en: The lowest grade of general. Moves a block of up to 2 UGs.
  reconstructed:
    pl: Źródło podaje sam skrót. Jego rozwinięcie i kolejność stopni to nasz wniosek.
    en: The source gives only the abbreviation. The name and the order of the grades are our inference.
  rule: ruchy-blokowe

- id: kd
  term: { pl: kompetentny dowódca, en: competent general }
  abbreviations: { pl: [KD], en: [KD] }
  definition:
    pl: Drugi stopień dowódcy. Rusza blokiem do 3 OB.
    en: The second grade of general. Moves a block of up to 3 UGs.
  reconstructed:
    pl: Źródło podaje sam skrót. Jego rozwinięcie i kolejność stopni to nasz wniosek.
    en: The source gives only the abbreviation. The name and the order of the grades are our inference.
  rule: ruchy-blokowe

- id: ud
  term: { pl: utalentowany dowódca, en: talented general }
  abbreviations: { pl: [UD], en: [UD] }
  definition:
    pl: Trzeci stopień dowódcy. Rusza blokiem do 4 OB.
    en: The third grade of general. Moves a block of up to 4 UGs.
  reconstructed:
    pl: Źródło podaje sam skrót. Jego rozwinięcie i kolejność stopni to nasz wniosek.
    en: The source gives only the abbreviation. The name and the order of the grades are our inference.
  rule: ruchy-blokowe

- id: legendarny-dowodca
  term: { pl: legendarny dowódca, en: legendary general }
  abbreviations: { pl: [LD], en: [LD] }
  definition:
    pl: Najwyższy stopień dowódcy. Rusza blokiem do 5 OB, a w walce daje +2. Nie mylić z Ld, czyli ladrami.
    en: The highest grade of general. Moves a block of up to 5 UGs and gives +2 in combat. Not to be confused with Ld, armoured horse.
  reconstructed:
    pl: Źródło podaje sam skrót. Jego rozwinięcie i kolejność stopni to nasz wniosek. Wnioskiem jest też premia +2.
    en: The source gives only the abbreviation. The name and the order of the grades are our inference. So is the +2.
  synonyms:
    pl: [legenda]
    en: [legend]
  rule: ruchy-blokowe

- id: mf
  term: { pl: ruchy w walce, en: moves in combat }
  abbreviations: { pl: [MF1, MF2], en: [MF1, MF2] }
  definition:
    pl: "Dwa rozkazy dla walczącego OB, wydawane w kroku 5.5: dosunięcie wolnych podstawek i obrót ku wrogowi."
    en: "Two orders for a UG in combat, given in step 5.5: feeding in free bases and turning to face."
  rule: ruchy-w-walce

- id: profesjonalny
  term: { pl: dowódca profesjonalny, en: professional general }
  definition:
    pl: Dowódca, który może dostawać karty od głównodowodzącego. Po śmierci zastępuje się go w kroku 4.1.
    en: A general who may be passed cards by the commander-in-chief. If killed, he is replaced in step 4.1.
  forms:
    pl: [dowódcy profesjonalnego, dowódcom profesjonalnym]
    en: [professional generals]
  synonyms:
    pl: [zawodowy dowódca]
    en: [professional]
  rule: rodzaje-dowodcow

- id: niezawodowy
  term: { pl: dowódca niezawodowy, en: instinctive general }
  definition:
    pl: Dowódca, który nie przekazuje kart i rozkazuje tylko oddziałom pod swoją komendą. Po śmierci zastępuje się go w kroku 6.2.
    en: A non-professional general, who passes no cards and orders only units under his command. If killed, he is replaced in step 6.2.
  reconstructed:
    pl: Zasady przypisaliśmy do rodzaju dowódcy według kolejności kolumn tabeli.
    en: We matched the rules to the kind of general by column order.
  forms:
    pl: [dowódcy niezawodowego, niezawodowy, niezawodowego]
  synonyms:
    pl: [instynktowny, nieprofesjonalny, amator]
    en: [instinctive, non-professional]
  rule: rodzaje-dowodcow

- id: chwiejny
  term: { pl: chwiejny, en: hesitant }
  definition:
    pl: Stan dowódcy sojuszniczego, który w pierwszej turze dostał złe karty. Grozi dezercją oddziałów.
    en: The state of an allied general dealt bad cards in the first turn. His troops may desert.
  forms:
    pl: [chwiejność, chwiejności]
    en: [hesitancy]
  synonyms:
    pl: [niepewny, niezdecydowany]
    en: [unreliable, wavering]
  rule: dowodca-sojuszniczy

- id: poza-komenda
  term: { pl: poza komendą, en: out of command }
  definition:
    pl: Oddział poza zasięgiem dowódcy albo taki, którego dowódca zginął lub walczy gdzie indziej. Rozkaz dla niego kosztuje dodatkową kolorową kartę.
    en: A unit beyond command range, or whose general is dead or fighting elsewhere. Ordering it costs an extra coloured card.
  synonyms:
    pl: [poza dowodzeniem]
    en: [OOC]
  rule: poza-komenda

- id: kolorowa-karta
  term: { pl: kolorowa karta, en: coloured card }
  definition:
    pl: Karta zielona, czerwona albo trzeciego koloru, nieczytelnego w naszej kopii (zapewne żółta).
    en: A green card, a red one, or one of a third colour that is illegible in our copy (probably yellow).
  forms:
    pl: [kolorowej karty, kolorową kartę]
  rule: ruchy-blokowe

- id: wyszkolenie
  term: { pl: wyszkolenie, en: quality }
  definition:
    pl: "Jakość oddziału. Poziomy od najniższego: kiepski, przeciętny, pierwszorzędny, wyjątkowy."
    en: "How good a unit is. From the lowest: poor, average, superior, exceptional."
  forms:
    pl: [wyszkolenia, wyszkoleniu]
  synonyms:
    pl: [jakość, klasa oddziału, elita, weterani]
    en: [troop quality, grade, elite]

- id: bieglosc
  term: { pl: biegłość, en: shooting skill }
  definition:
    pl: "Umiejętność strzelania. Poziomy od najniższego: niewprawny, wprawny, wybitny."
    en: "How well a unit shoots. From the lowest: unskilled, experienced, skilled."
  forms:
    pl: [niewprawny, wprawny, wybitny]
    en: [unskilled, experienced, skilled]
  synonyms:
    pl: [celność]
    en: [marksmanship]
  rule: kosci-ostrzalu

- id: przewaga
  term: { pl: przewaga, en: claim }
  definition:
    pl: Punkt liczony w walce za broń lub sytuację. Różnica przewag wyznacza kolor kości.
    en: A point counted in combat for a weapon or a situation. The difference in claims sets the die colour.
  synonyms:
    pl: [premia, bonus, modyfikator, plus]
    en: [factor, modifier, bonus, advantage]
  rule: kosci-walki

- id: przelamanie
  term: { pl: przełamanie, en: shatter }
  abbreviations: { pl: [P], en: [P] }
  definition:
    pl: Efekt rzutu w walce, który daje przewagę sąsiedniej kolumnie w walce szarżowej. Mogą go wywołać oddziały ze znakiem (P).
    en: A combat effect that gives the neighbouring file a claim in charge combat. Troops marked (P) can cause it.
  forms:
    pl: [przełamania, przełamać]
    en: [shattered]
  synonyms:
    pl: [wyłom]
    en: [shattering]
  rule: przelamanie-i-odepchniecie

- id: odepchniecie
  term: { pl: odepchnięcie, en: shove }
  definition:
    pl: Efekt rzutu w walce, który daje przewagę sąsiedniej kolumnie w walce szarżowej i wręcz. Wywołuje je tylko oddział z tą zdolnością.
    en: A combat effect that gives the neighbouring file a claim in charge combat and in melee. Only a unit with the ability causes it.
  forms:
    pl: [odepchnięcia, odepchnąć]
    en: [shoved]
  synonyms:
    pl: [odpychanie]
    en: [shoving]
  rule: przelamanie-i-odepchniecie

- id: sciana-tarcz
  term: { pl: ściana tarcz, en: shieldwall }
  definition:
    pl: Chroni przed przełamaniem i odepchnięciem. Przełamać ją mogą tylko słonie.
    en: Stops shatter and shove. Only elephants can shatter it.
  synonyms:
    pl: [mur tarcz]
    en: [shield wall]
  rule: przelamanie-i-odepchniecie

- id: przyjmowanie-szarzy
  term: { pl: przyjmowanie szarży, en: receiving a charge }
  definition:
    pl: Oddział przyjmuje szarżę, gdy sam nie szarżuje, nie kontrszarżuje ani nie przechwytuje.
    en: A unit receives a charge when it is not itself charging, countercharging or intercepting.
  forms:
    pl: [przyjmuje szarżę, przyjmuje szarży, przyjmujący szarżę, przyjmującej szarżę]
    en: [receiving the charge]
  synonyms:
    pl: [ustanie szarży]
    en: [standing to receive]
  rule: przewagi-szarzy-jezdzcy

- id: harc
  term: { pl: harc, en: skirmish response }
  definition:
    pl: Unik przed szarżą, o 2 SP krótszy od ucieczki, ale bez jej kary do ostrzału.
    en: A way to evade a charge, 2 BW shorter than running away but without its shooting penalty.
  reconstructed:
    pl: Kara do ostrzału wynika z układu tabeli kości ostrzału.
    en: The shooting penalty is inferred from the layout of the shooting dice table.
  forms:
    pl: [harcu]
    en: [skirmishing]
  synonyms:
    pl: [harcowanie]
    en: [skirmish]
  rule: ucieczka-i-harc

- id: ucieczka
  term: { pl: ucieczka, en: running away }
  definition:
    pl: Unik przed szarżą bez potrącenia z dystansu, za to z gorszą kością ostrzału.
    en: A way to evade a charge with no deduction from the move, but with a worse shooting die.
  reconstructed:
    pl: Kara do ostrzału wynika z układu tabeli kości ostrzału.
    en: The shooting penalty is inferred from the layout of the shooting dice table.
  forms:
    pl: [ucieczce, ucieczki, ucieczkę]
    en: [run away]
  synonyms:
    pl: [unik, uciekać, ewazja]
    en: [evade, flee]
  rule: ucieczka-i-harc

- id: oderwanie
  term: { pl: oderwanie, en: break-off }
  definition:
    pl: Wyjście z walki prosto do tyłu, w kroku 5.4.
    en: Leaving a combat straight backwards, in step 5.4.
  forms:
    pl: [oderwania]
    en: [break off, break-offs]
  synonyms:
    pl: [wyjście z walki]
    en: [disengage]
  rule: oderwanie

- id: szarza-wymuszona
  term: { pl: szarża wymuszona, en: forced charge }
  definition:
    pl: Szarża, do której oddział rusza sam, o ile nie powstrzyma się jej kartą.
    en: A charge that a unit makes by itself unless a card holds it back.
  forms:
    pl: [szarży wymuszonej, szarże wymuszone]
    en: [forced charges]
  synonyms:
    pl: [obowiązkowa szarża, przymusowa szarża]
    en: [compulsory charge, impetuous]
  rule: szarza-wymuszona

- id: krocz-przez-ogien
  term: { pl: krocz przez ogień, en: prompt through fire }
  definition:
    pl: Rozkaz, którym dowódca w odległości do 2 SP oddaje oddziałowi ruch odebrany przez ostrzał.
    en: An order by which a general within 2 BW gives a unit back the movement that shooting took.
  forms:
    en: [prompting through fire]
  synonyms:
    en: [push through fire]
  rule: krocz-przez-ogien

- id: kolumna
  term: { pl: kolumna, en: file }
  definition:
    pl: Podstawki jednego oddziału stojące jedna za drugą. Kolumnami się strzela, walczy i mierzy szerokość oddziału.
    en: Bases of one unit standing one behind another. Units shoot, fight and count their width by files.
  reconstructed:
    pl: Źródło używa tego słowa bez definicji; znaczenie wynika z kontekstu.
    en: The source uses the word without defining it; its meaning is inferred from context.
  synonyms:
    en: [column]

- id: kolumna-wspierajaca
  term: { pl: kolumna wspierająca, en: supporting file }
  definition:
    pl: Kolumna, za którą w walce wręcz rzuca się kością niższego koloru, choć nie ma wroga przed sobą.
    en: A file that rolls a lower die in melee although it has no enemy in front.
  forms:
    pl: [kolumny wspierające, kolumny wspierającej, kolumn wspierających]
    en: [supporting files]
  synonyms:
    pl: [wsparcie, zakładka]
    en: [overlap, support]
  rule: kolumny-wspierajace

- id: czaszka
  term: { pl: Czaszka, en: Skull }
  definition:
    pl: Symbol na kości. W teście ZaP zabija podstawkę albo dowódcę. W walce zabija podstawkę.
    en: A die face. In a KaB test it kills a base or the general. In combat it kills a base.
  reconstructed:
    pl: Skutek w walce przypisaliśmy do symbolu według sensu.
    en: We matched the combat effect to the symbol by sense.
  synonyms:
    pl: [czacha, trupia główka]
    en: [skulls]
  rule: test-zap-rzut

- id: miecz-i-strzala
  term: { pl: "Miecz&Strzała", en: "Sword&Arrow" }
  definition:
    pl: Symbol na kości. W teście ZaP oznacza ranę. W walce także oznacza ranę.
    en: A die face. In a KaB test it means a wound. In combat it also means a wound.
  reconstructed:
    pl: Skutek w walce przypisaliśmy do symbolu według sensu.
    en: We matched the combat effect to the symbol by sense.
  synonyms:
    pl: [miecz i strzała]
    en: [sword and arrow]
  rule: test-zap-rzut

- id: wynik-s
  term: { pl: wynik S, en: S result }
  abbreviations: { pl: [S], en: [S] }
  definition:
    pl: Symbol na kości. W ostrzale spowalnia, a czasem rani; w teście ZaP spowalnia oddział albo oszałamia dowódcę. W walce może wywołać przełamanie lub odepchnięcie.
    en: A die face. In shooting it slows and sometimes wounds; in a KaB test it slows a unit or stuns a general. In combat it may cause a shatter or shove.
  reconstructed:
    pl: Skutek w walce przypisaliśmy do symbolu według sensu.
    en: We matched the combat effect to the symbol by sense.
  synonyms:
    pl: [efekt specjalny]
    en: [special]
  rule: wynik-s-w-ostrzale

- id: formaty
  term: { pl: Maximus, en: Maximus }
  definition:
    pl: Format gry, którego dotyczą te strony. W formatach Magna i Pacto strzelcom i pikom w szarży wystarcza mniej szeregów.
    en: The game format that these pages cover. In Magna and Pacto, shooters, and pikes in charge combat, need fewer ranks.
  reconstructed:
    pl: Przypis o szeregach strzelców jest w naszej kopii zniekształcony.
    en: The footnote on shooters' ranks is garbled in our copy.
  forms:
    pl: [Magna, Pacto]
    en: [Magna, Pacto]
  synonyms:
    pl: [format gry]
    en: [game format]

- id: barykady
  term: { pl: barykady, en: barricades }
  definition:
    pl: Dają przewagę w walce i znoszą przewagi długich włóczni, pik, lanc i glewii. Liczą się tak też wozy bojowe i przeszkody.
    en: They give a claim in combat and cancel those of long spear, pike, charging lancer and mounted polearm. Battle wagons and obstacles count too.
  forms:
    pl: [barykada, barykadom]
    en: [barricade]
  synonyms:
    pl: [umocnienia, fortyfikacje, palisada]
    en: [fortifications, defences]
  rule: przewagi-szarzy-ogolne

- id: piechota
  term: { pl: piechota, en: foot }
  synonyms:
    pl: [piesi, piechurzy]
    en: [infantry]

- id: harcownicy
  term: { pl: harcownicy, en: skirmishers }
  synonyms:
    pl: [lekkozbrojni, szyk rozproszony]
    en: [light troops, skirmish order]

- id: artyleria
  term: { pl: artyleria, en: artillery }
  synonyms:
    pl: [działa, armaty, machiny, działo, dział]
    en: [guns, cannon, war engines]

- id: dowodca
  term: { pl: dowódca, en: general }
  synonyms:
    pl: [generał, wódz]
    en: [commander, leader]

- id: glownodowodzacy
  term: { pl: głównodowodzący, en: commander-in-chief }
  synonyms:
    pl: [wódz naczelny, główny dowódca]
    en: [CinC, C-in-C, army commander]

- id: sojusznik
  term: { pl: sojusznik, en: ally }
  synonyms:
    pl: [aliant, sprzymierzeniec, sojuszniczy]
    en: [allied, allies]

- id: kosc
  term: { pl: kość, en: die }
  synonyms:
    pl: [kostka, kostki, kości, kośćmi]
    en: [dice]

- id: karta
  term: { pl: karta, en: card }
  synonyms:
    pl: [karty rozkazów]
    en: [command card]

- id: rozkaz
  term: { pl: rozkaz, en: order }
  synonyms:
    pl: [polecenie, akcja]
    en: [prompted action]

- id: ruch
  term: { pl: ruch, en: move }
  synonyms:
    pl: [marsz, poruszanie, przemieszczenie, ruszać, ruszyć, iść, jechać]
    en: [movement]

- id: tura
  term: { pl: tura, en: turn }
  synonyms:
    pl: [runda, kolejka]
    en: [round, bound]

- id: podstawka
  term: { pl: podstawka, en: base }
  synonyms:
    pl: [baza, element]
    en: [stand, element]

- id: szereg
  term: { pl: szereg, en: rank }
  synonyms:
    pl: [rząd]
    en: [row]

- id: szyk
  term: { pl: szyk, en: formation }
  synonyms:
    pl: [formacja, ustawienie]

- id: szarza
  term: { pl: szarża, en: charge }
  synonyms:
    pl: [szarżować, natarcie]
    en: [charging]

- id: ostrzal
  term: { pl: ostrzał, en: shooting }
  synonyms:
    pl: [strzelanie, strzelać, strzał, salwa, strzelec]
    en: [shoot, fire, missiles]

- id: luk
  term: { pl: łuk, en: bow }
  synonyms:
    pl: [łucznicy]
    en: [archers, bowmen]

- id: bron-palna
  term: { pl: broń palna, en: firearm }
  synonyms:
    pl: [rusznice, arkebuzy]
    en: [handguns, gunpowder]

- id: walka-wrecz
  term: { pl: walka wręcz, en: melee }
  synonyms:
    pl: [zwarcie, mele]
    en: [hand-to-hand, close combat]

- id: walka-szarzowa
  term: { pl: walka szarżowa, en: charge combat }
  synonyms:
    pl: [impet]
    en: [impact]

- id: rana
  term: { pl: rana, en: wound }
  synonyms:
    pl: [zranienie, obrażenia, ranny, ranić]
    en: [damage]

- id: straty
  term: { pl: straty, en: losses }
  synonyms:
    pl: [ofiary, zabici]
    en: [casualties]

- id: rozsypka
  term: { pl: rozsypka, en: rout }
  synonyms:
    pl: [rozbicie, rozbity, złamany, rozbić]
    en: [broken, routing]

- id: przedarcie-sie
  term: { pl: przedarcie się, en: burst through }
  synonyms:
    pl: [przebiegnięcie, stratowanie]
    en: [bursting through]

- id: pogon
  term: { pl: pogoń, en: pursuit }
  synonyms:
    pl: [pościg, ścigać, gonić]
    en: [pursue, chase]

- id: skret
  term: { pl: skręt, en: wheel }
  synonyms:
    pl: [zakręt, zachodzenie, skręcać]
    en: [wheeling]

- id: obrot
  term: { pl: obrót, en: turn about }
  synonyms:
    pl: [zwrot, zawrócić, obrócić, obracać, odwrócić]
    en: [about-face, about turn]

- id: flanka
  term: { pl: flanka, en: flank }
  synonyms:
    pl: [bok, skrzydło]
    en: [side]

- id: oslona
  term: { pl: osłona, en: cover }
  synonyms:
    pl: [zasłona, ukrycie]
    en: [shelter]

- id: pancerz
  term: { pl: pancerz, en: armour }
  synonyms:
    pl: [zbroja, opancerzenie]
    en: [armor, protection]

- id: nieopancerzony
  term: { pl: nieopancerzony, en: unarmoured }
  synonyms:
    pl: [bez zbroi, bez pancerza]
    en: [unprotected]

- id: teren-plaski
  term: { pl: teren płaski, en: good going }
  synonyms:
    pl: [otwarty teren, równina]
    en: [open ground, clear terrain]

- id: teren-wyboisty
  term: { pl: teren wyboisty, en: rough going }
  synonyms:
    pl: [nierówny teren]
    en: [rough terrain]

- id: teren-trudny
  term: { pl: teren trudny, en: difficult going }
  synonyms:
    pl: [ciężki teren]
    en: [difficult terrain]

- id: przewaga-wysokosci
  term: { pl: przewaga wysokości, en: height advantage }
  synonyms:
    pl: [wzgórze, górka, wyżej]
    en: [uphill, hill, higher ground]

- id: oboz
  term: { pl: obóz, en: camp }
  synonyms:
    pl: [tabor, bagaże]
    en: [baggage]

- id: krawedz-stolu
  term: { pl: krawędź stołu, en: table edge }
  synonyms:
    pl: [brzeg stołu, koniec planszy, skraj pola bitwy]
    en: [board edge, off table]

- id: spowolnienie
  term: { pl: spowolnienie, en: slowing }
  synonyms:
    pl: [zwolnienie, spowalniać]
    en: [slow, slowed]

- id: wyrownanie-frontu
  term: { pl: wyrównanie frontu, en: alignment }
  synonyms:
    pl: [dorównanie, dopasowanie frontu]
    en: [align, conform]

- id: odleglosc
  term: { pl: odległość, en: distance }
  synonyms:
    pl: [dystans, zasięg]
    en: [range]

# Everyday words, for search only.

- id: smierc
  term: { pl: śmierć, en: death }
  synonyms:
    pl: [zginąć, ginąć, ginie, zabić, zabity, zabicie, poległy, polec, martwy, umrzeć, umiera, nie żyje]
    en: [dead, kill, slain]

- id: maksimum
  term: { pl: maksimum, en: maximum }
  synonyms:
    pl: [maksymalny, maksymalnie, max, maks, najwyżej, najwięcej, największy, limit]
    en: [at most, cap]

- id: poczatek
  term: { pl: początek, en: start }
  synonyms:
    pl: [start, startowy, początkowy, zaczynać, zacząć, rozpoczynać, rozpoczęcie]
    en: [begin, beginning]

- id: koniec
  term: { pl: koniec, en: end }
  synonyms:
    pl: [kończyć, skończyć, zakończenie, końcowy]
    en: [finish]

- id: kolejnosc
  term: { pl: kolejność, en: sequence }
  synonyms:
    pl: [sekwencja, przebieg, po kolei, procedura]
    en: [procedure]

- id: usuniecie
  term: { pl: usunięcie, en: removal }
  synonyms:
    pl: [usuwać, usunąć, zdjąć, zdejmować, ściągać, ściągnąć, pozbyć się]
    en: [remove, take off]

- id: tyl
  term: { pl: tył, en: rear }
  synonyms:
    pl: [plecy, od tyłu]
    en: [behind]

- id: wybor
  term: { pl: wybór, en: choice }
  synonyms:
    pl: [wybierać, wybrać, wziąć, brać]
    en: [choose, pick, select]

- id: darmowy
  term: { pl: darmowy, en: free }
  synonyms:
    pl: [za darmo, bezpłatny, gratis, nic nie kosztuje]
    en: [no cost]

- id: dodatkowy
  term: { pl: dodatkowy, en: extra }
  synonyms:
    pl: [ekstra, nadprogramowy]
    en: [additional]

- id: kara
  term: { pl: kara, en: penalty }
  synonyms:
    pl: [minus, utrudnienie]
    en: [malus]

- id: zatrzymanie
  term: { pl: zatrzymanie, en: halt }
  synonyms:
    pl: [zatrzymać, powstrzymać, wstrzymać, stanąć, hamować]
    en: [stop, hold back]

- id: zastepca
  term: { pl: zastępca, en: replacement }
  synonyms:
    pl: [następca, zastąpić, zastępować, przejąć dowodzenie, przejmować, nowy dowódca]
    en: [successor, replace]

- id: wlasne
  term: { pl: własne jednostki, en: friendly units }
  synonyms:
    pl: [swoi, swoich, przyjazne jednostki]
    en: [friends, own troops]

- id: zasieg
  term: { pl: zasięg, en: range }
  synonyms:
    pl: [sięgać, promień, jak daleko]
    en: [reach, radius]

- id: predkosc
  term: { pl: szybkość, en: speed }
  synonyms:
    pl: [prędkość, zasięg ruchu, dystans ruchu, tempo]
    en: [move distance, movement rate]

- id: koszt
  term: { pl: koszt, en: cost }
  synonyms:
    pl: [cena, kosztować, płacić, cennik]
    en: [price]

- id: przeciw
  term: { pl: przeciw, en: against }
  synonyms:
    pl: [przeciwko, kontra, vs]
    en: [versus]

- id: rzut
  term: { pl: rzut, en: roll }
  synonyms:
    pl: [rzucać, rzucić, turlać, kulać]
    en: [throw]

- id: obowiazek
  term: { pl: obowiązkowy, en: compulsory }
  synonyms:
    pl: [przymusowy, wymuszony]
    en: [mandatory]

- id: cofanie
  term: { pl: cofanie, en: fall back }
  synonyms:
    pl: [cofać się, cofnąć, wycofać, wstecz]
    en: [backwards]

- id: remis
  term: { pl: remis, en: tie }
  synonyms:
    pl: [po równo, tyle samo]
    en: [draw]

- id: walka
  term: { pl: walka, en: combat }
  synonyms:
    pl: [walczyć, starcie, bić się]
    en: [fight]
