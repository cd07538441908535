- id: wartosc-bojowa
  term: { pl: wartość bojowa, en: combat value }
  abbreviations:
    pl: [WB]
    en: [WB, CV]
  definition:
    pl: Współczynnik, którym walczą piechota i kawaleria. Zmieniają go między innymi rozkaz, teren i kierunek ataku.
    en: The rating with which infantry and cavalry fight. Orders, terrain and the direction of an attack are among the things that modify it.
  forms:
    pl: [wartości bojowej, wartość bojową, wartością bojową]
    en: [combat values]
  synonyms:
    pl: [siła bojowa, siła ataku]
    en: [combat strength, fighting value, combat factor]
  rule: modyfikatory-wartosci-bojowej

- id: sila-ognia
  term: { pl: siła ognia, en: firepower }
  abbreviations:
    pl: [SO]
    en: [SO]
  definition:
    pl: Współczynnik, który w profilu artylerii zajmuje miejsce wartości bojowej.
    en: The rating that takes the place of combat value in an artillery profile.
  reconstructed:
    pl: Źródło używa tylko skrótu SO i nigdzie go nie rozwija.
    en: The source uses only the abbreviation SO and never spells it out.
  synonyms:
    pl: [siła ostrzału]
    en: [fire value, fire strength]

- id: morale
  term: { pl: morale, en: morale }
  abbreviations:
    pl: [M]
    en: [M]
  definition:
    pl: Współczynnik jednostki; rzutem na morale broni się ona przed trafieniami. To co innego niż morale armii.
    en: A unit's rating; it saves against hits with a morale roll. It is not the same as army morale.
  synonyms:
    pl: [odwaga]
    en: [save, saving throw]
  rule: modyfikatory-morale

- id: morale-armii
  term: { pl: morale armii, en: army morale }
  definition:
    pl: Stan ducha całej armii, mierzony w poziomach. Errata wymienia bardzo wysokie, wysokie, słabe i chwiejne.
    en: The spirit of the whole army, measured in levels. The errata names very high, high, weak and shaky.
  synonyms:
    pl: [duch armii, morale wojska]
    en: [force morale]
  rule: morale-armii

- id: zwartosc
  term: { pl: zwartość, en: cohesion }
  abbreviations:
    pl: [ZW]
    en: [ZW]
  definition:
    pl: Zapas poziomów, które jednostka traci od ostrzału i w walce. Przy 0 jest rozbita, a przy -1 zniszczona. Karty nazywają ją kohezją.
    en: The levels that a unit loses to fire and in combat. At 0 it is routed and at -1 destroyed. The cards call it kohezja.
  forms:
    pl: [zwartości, zwartością, kohezja]
  synonyms:
    pl: [kohezja, spójność, życie, punkty życia, rany, wytrzymałość, HP]
    en: [hit points, wounds, health]
  rule: zniszczenie-jednostki

- id: wodz-naczelny
  term: { pl: wódz naczelny, en: commander-in-chief }
  abbreviations:
    pl: [WN]
    en: [WN, CinC]
  definition:
    pl: Dowódca całej armii. Podlegają mu generałowie korpusów, a im generałowie dywizji.
    en: The commander of the whole army. Corps generals answer to him, and division generals to them.
  forms:
    pl: [wodza naczelnego, wodzem naczelnym, wodzowi naczelnemu]
  synonyms:
    pl: [głównodowodzący, naczelny dowódca, dowódca armii]
    en: [army commander, army general, C-in-C, overall commander]

- id: punkty-armii
  term: { pl: punkty armii, en: army points }
  abbreviations:
    pl: ["$"]
    en: ["$"]
  definition:
    pl: Waluta, w której listy armii podają koszt jednostek i ulepszeń.
    en: The currency in which the army lists price units and upgrades.
  reconstructed:
    pl: Źródło używa samego znaku $ i mówi o wartości punktowej armii; nazwa jest nasza.
    en: The source uses just the $ sign and speaks of an army's points value; the name is ours.
  synonyms:
    pl: [dolary, wartość punktowa]
    en: [dollars, points value]

- id: k6
  term: { pl: kostka sześciościenna, en: six-sided die }
  abbreviations:
    pl: [k6, K6]
    en: [D6, d6]
  definition:
    pl: Zwykła kostka z wynikami od 1 do 6.
    en: An ordinary die numbered 1 to 6.

- id: przerzut
  term: { pl: przerzut, en: reroll }
  definition:
    pl: Ponowny rzut tylko tymi kostkami, które nie dały sukcesu; sukcesy z obu rzutów się dodaje. To co innego niż powtórzenie rzutu. Weterani przerzucają tylko 1 kostkę, a elita 2.
    en: Rolling again only the dice that failed, then adding up the successes of both rolls. It is not the same as a repeat roll. Veterans reroll only 1 die, and elite 2.
  forms:
    pl: [przerzutu, przerzuty, przerzutów, przerzutem]
    en: [rerolls]
  synonyms:
    pl: [przerzucić, przerzucanie, reroll]
    en: [re-roll]
  rule: przerzut-i-powtorzenie

- id: powtorzenie-rzutu
  term: { pl: powtórzenie rzutu, en: repeat roll }
  definition:
    pl: Ponowny rzut wszystkimi kostkami, także udanymi. To co innego niż przerzut.
    en: Rolling all the dice again, successes included. It is not the same as a reroll.
  forms:
    pl: [powtórzenia rzutu, powtórzeniem rzutu, powtórzeniu rzutu]
    en: [repeat rolls]
  synonyms:
    pl: [powtórzyć rzut, powtórka rzutu]
    en: [repeat the roll]
  rule: przerzut-i-powtorzenie

- id: strefa-kontroli
  term: { pl: strefa kontroli, en: zone of control }
  abbreviations:
    en: [ZoC, ZOC]
  definition:
    pl: Obszar 3 cali wokół jednostki, do którego wróg nie może wejść zwykłym ruchem.
    en: The 3 inches around a unit, which the enemy may not enter by a normal move.
  forms:
    pl: [strefy kontroli, strefie kontroli, strefę kontroli, strefą kontroli]
    en: [zones of control]
  synonyms:
    pl: [zona, zok]
    en: [control zone]
  rule: strefa-kontroli

- id: znacznik-patrolu
  term: { pl: znacznik patrolu, en: patrol marker }
  definition:
    pl: Znacznik ukrytego ruchu. Może kryć oddziały albo sam patrol.
    en: A hidden-movement marker. It may conceal troops or a mere patrol.
  forms:
    pl: [znacznika patrolu, znacznikiem patrolu, znaczniku patrolu, znaczniki patroli, znaczników patroli, znacznikami patroli]
    en: [patrol markers]
  synonyms:
    pl: [marker, patrol, żeton patrolu, zwiad]
    en: [blind, hidden marker, scout marker]
  rule: nazwa-znacznikow-patroli

- id: podstawa-operacyjna
  term: { pl: podstawa operacyjna, en: base of operations }
  definition:
    pl: Miejsce na stole należące do jednej z armii. Mogą je zająć jednostki i znaczniki patroli, a generała na własnej podstawie nie da się wziąć do niewoli.
    en: A place on the table that belongs to one army. Units and patrol markers can occupy it, and a general cannot be captured on his own base of operations.
  forms:
    pl: [podstawy operacyjnej, podstawie operacyjnej, podstawę operacyjną, podstawą operacyjną]
    en: [bases of operations]
  synonyms:
    pl: [baza, obóz, baza operacyjna]
    en: [camp, home base, supply base]

- id: punkt-strategiczny
  term: { pl: punkt strategiczny, en: strategic point }
  definition:
    pl: Miejsce na polu bitwy wybierane przed grą, które zajmują jednostki i znaczniki patroli.
    en: A place on the battlefield, chosen before the game, which units and patrol markers can occupy.
  forms:
    pl: [punktu strategicznego, punkty strategiczne, punktów strategicznych, punktami strategicznymi]
    en: [strategic points]
  synonyms:
    pl: [objectiv, znacznik celu]
    en: [objective, objective marker]
  rule: punkty-strategiczne

- id: punkty-zwyciestwa
  term: { pl: punkty zwycięstwa, en: victory points }
  abbreviations:
    en: [VP]
  definition:
    pl: Punkty podliczane na koniec bitwy, między innymi od ocalałych jednostek, za zabitych generałów wroga i za rajd kawalerii.
    en: Points totalled at the end of the battle, from surviving units, killed enemy generals and a cavalry raid, among other things.
  forms:
    pl: [punktów zwycięstwa, punkt zwycięstwa, punktami zwycięstwa]
    en: [victory point]
  synonyms:
    pl: [punktacja, PZ]
    en: [score, scoring, VPs]
  rule: punkty-zwyciestwa

- id: podstawka
  term: { pl: podstawka, en: base }
  synonyms:
    pl: [podstawki, stand]
    en: [stand]

- id: element
  term: { pl: element artylerii, en: artillery element }
  definition:
    pl: Porcja armat, w której kupuje się artylerię i liczy jej limity. Na jednej podstawce może stać kilka elementów.
    en: The amount of guns in which artillery is bought and its limits are counted. One base may hold several elements.
  forms:
    pl: [elementu artylerii, elementy artylerii, elementów artylerii]
    en: [artillery elements]
  synonyms:
    pl: [bateria]
    en: [battery, gun element]
  rule: ceny-artylerii

- id: rozkaz-marsz
  term: { pl: rozkaz marsz, en: march order }
  definition:
    pl: Rozkaz, który dodaje 3 cale ruchu każdemu rodzajowi jednostek, ale osłabia ostrzał artylerii.
    en: The order that adds 3 inches to every unit type's move but weakens artillery fire.
  forms:
    pl: [rozkazem marsz, rozkazu marsz]
  synonyms:
    pl: [marsz, maszerować]
    en: [march, marching]
  rule: rozkaz-marsz

- id: rozkaz-obrona
  term: { pl: rozkaz obrona, en: defend order }
  definition:
    pl: Rozkaz, który daje piechocie i kawalerii +1 WB i ogranicza ruch każdej jednostki zwykle do 3 cali.
    en: The order that gives infantry and cavalry +1 WB and normally confines each unit's move to 3 inches.
  forms:
    pl: [rozkazem obrona, rozkazu obrona]
  synonyms:
    pl: [rozkaz obrony, defensywa]
    en: [defence order, hold order]
  rule: rozkaz-obrona

- id: rozkaz-natarcie
  term: { pl: rozkaz natarcie, en: advance order }
  definition:
    pl: Jeden z rozkazów, obok marszu i obrony. Errata nie opisuje jego działania.
    en: One of the orders, beside march and defend. The errata does not describe what it does.
  forms:
    pl: [rozkazem natarcie, rozkazu natarcie]
  synonyms:
    pl: [natarcie, nacierać, rozkaz ataku]
    en: [advance, attack order]

- id: rozkaz-reaktywny
  term: { pl: rozkaz reaktywny, en: reactive order }
  definition:
    pl: Rozkaz, który artyleria rezerwowa armii może dostać w trakcie ataków którejkolwiek ze stron.
    en: An order that the army's reserve artillery may receive during either side's attacks.
  forms:
    pl: [rozkazu reaktywnego, rozkazem reaktywnym]
  synonyms:
    pl: [rozkaz reakcyjny]
    en: [reaction order]
  rule: rozkaz-reaktywny-artylerii

- id: test-dowodzenia
  term: { pl: test dowodzenia, en: command test }
  definition:
    pl: Rzut kostkami generała, w którym trzeba uzyskać sukces, na przykład aby wykonać zwrot po walce lub zdjąć przygwożdżenie.
    en: A roll of a general's dice that must score a success, for instance to turn after combat or to remove pinning.
  forms:
    pl: [testu dowodzenia, teście dowodzenia, testem dowodzenia]
    en: [command tests]
  synonyms:
    pl: [rzut na dowodzenie, test generała]
    en: [command roll, command check, leadership test]

- id: kostki-dowodzenia
  term: { pl: kostki dowodzenia, en: command dice }
  definition:
    pl: Kostki należące do generała. Używa ich w testach, może je też dodać do WB i morale brygady, do której dołączył.
    en: The dice that belong to a general. He uses them in tests and may add them to the WB and morale of a brigade that he has joined.
  forms:
    pl: [kostkę dowodzenia, kostka dowodzenia, kostek dowodzenia, kostkami dowodzenia]
    en: [command die]
  synonyms:
    pl: [kostki generała]
    en: [general's dice]

- id: ruch-wymuszony
  term: { pl: ruch wymuszony, en: forced move }
  definition:
    pl: Ruch, którego gracz nie wybiera, na przykład o połowę zasięgu po niezdanym rozkazie agresywnego lub ostrożnego generała.
    en: A move that the player does not choose, such as the half move after an aggressive or cautious general fails an order.
  forms:
    pl: [ruchu wymuszonego, ruchem wymuszonym]
    en: [forced moves]
  synonyms:
    pl: [ruch przymusowy, ruch obowiązkowy]
    en: [compulsory move, involuntary move]
  rule: ruch-wymuszony

- id: walka-ogniowa
  term: { pl: walka ogniowa, en: firefight }
  definition:
    pl: Strzelecka część walki, rozgrywana przed walką wręcz.
    en: The shooting part of a combat, fought before the melee.
  forms:
    pl: [walki ogniowej, walce ogniowej, walkę ogniową, walka strzelecka, walce strzeleckiej]
    en: [firefights]
  synonyms:
    pl: [walka strzelecka, wymiana ognia, strzelanina]
    en: [musketry, fire combat]
  rule: walka-wrecz-po-ogniowej

- id: walka-wrecz
  term: { pl: walka wręcz, en: melee }
  definition:
    pl: Starcie na bagnety, rozgrywane zaraz po walce ogniowej.
    en: The fight with bayonets, resolved straight after the firefight.
  forms:
    pl: [walki wręcz, walce wręcz, walkę wręcz, walki na bagnety]
  synonyms:
    pl: [walka na bagnety, bagnety, zwarcie]
    en: [close combat, hand-to-hand, bayonet]
  rule: walka-wrecz-po-ogniowej

- id: dodatkowa-runda
  term: { pl: dodatkowa runda walki, en: extra combat round }
  definition:
    pl: Runda rozgrywana, gdy pościg albo zajęcie miejsca po wrogiej brygadzie doprowadzi do zetknięcia z przeciwnikiem.
    en: A round fought when a pursuit, or taking an enemy brigade's place, leads to contact with the enemy.
  forms:
    pl: [dodatkowej rundy walki, dodatkowej rundzie walki, dodatkową rundę walki]
  synonyms:
    pl: [druga runda walki, dogrywka]
    en: [second round, additional round]
  rule: dodatkowa-runda-walki

- id: odwrot
  term: { pl: odwrót, en: retreat }
  definition:
    pl: "Reakcja na atak: jednostka cofa się o cały swój ruch i traci 1 poziom zwartości."
    en: "A reaction to an attack: the unit falls back its whole move and loses 1 level of cohesion."
  forms:
    pl: [odwrotu, odwrocie, odwrotem]
  synonyms:
    pl: [unik, ucieczka przed atakiem, rejterada]
    en: [evade, fall back]
  rule: zasieg-odwrotu

- id: odepchniecie
  term: { pl: odepchnięcie, en: push-back }
  definition:
    pl: Przymusowe cofnięcie jednostki o połowę jej ruchu, bez względu na teren.
    en: A unit's forced move back by half its movement, whatever the terrain.
  forms:
    pl: [odepchnięcia, odepchnięciu, odepchnięciem]
    en: [push-backs]
  synonyms:
    pl: [odrzucenie, zepchnięcie, odepchnąć, wypchnięcie]
    en: [pushback, recoil, pushed back]
  rule: zasieg-odepchniecia

- id: oderwanie
  term: { pl: oderwanie, en: breaking off }
  definition:
    pl: Odejście brygady od przeciwnika, wykonywane zaraz po dodatkowej rundzie walk.
    en: A brigade's move away from its opponent, made straight after the extra combat round.
  forms:
    pl: [oderwania, oderwaniu, oderwaniem]
  synonyms:
    pl: [wyjście z walki, oderwać się, zerwanie kontaktu]
    en: [break off, disengage]
  rule: oderwanie

- id: poscig
  term: { pl: pościg, en: pursuit }
  definition:
    pl: Ruch za wrogiem, który wykonał odwrót, został odepchnięty albo rozbity.
    en: A move after an enemy that has retreated, been pushed back or been routed.
  forms:
    pl: [pościgu, pościgiem]
  synonyms:
    pl: [pogoń, gonić, ścigać]
    en: [pursue, chase]
  rule: dodatkowa-runda-walki

- id: przygwozdzenie
  term: { pl: przygwożdżenie, en: pinning }
  definition:
    pl: Stan jednostki wywołany ostrzałem. Nie mija z nową turą; zdejmuje go (odgważdża) udany test dowodzenia.
    en: A state caused by fire. It does not lapse with a new turn; a successful command test removes it.
  forms:
    pl: [przygwożdżenia, przygwożdżeniu, przygwożdżona, przygwożdżone, przygwożdżonej, odgważdżanie]
    en: [pinned, unpinning]
  synonyms:
    pl: [przygwoździć, odgważdżanie, przyszpilenie, przyduszenie, pin]
    en: [pin, unpin, suppressed, suppression]
  rule: przygwozdzenie

- id: rozbita
  term: { pl: rozbita, en: routed }
  definition:
    pl: O jednostce, której zwartość spadła do 0. Można ją jeszcze zebrać.
    en: Said of a unit whose cohesion has fallen to 0. It can still be rallied.
  forms:
    pl: [rozbitej, rozbitą, rozbitych, rozbicie, rozbicia]
  synonyms:
    pl: [rozbicie, złamana, uciekająca, rozbić, rozbity]
    en: [rout, broken, fleeing]
  rule: zbieranie-rozbitej-brygady

- id: zniszczona
  term: { pl: zniszczona, en: destroyed }
  definition:
    pl: O jednostce, której zwartość spadłaby do -1. Niszczy też pościg za rozbitą brygadą, a artylerię porażka broniącej jej brygady.
    en: Said of a unit whose cohesion would fall to -1. Pursuit also destroys a routed brigade, and artillery is destroyed when the brigade defending it is beaten.
  synonyms:
    pl: [zniszczenie, wyeliminowana, wybita]
    en: [eliminated, wiped out]
  rule: zniszczenie-jednostki

- id: zbieranie
  term: { pl: zbieranie, en: rallying }
  definition:
    pl: Rzut, którym przywraca się rozbitą brygadę do walki; pierwszy sukces daje jej zwartość 1.
    en: The roll that brings a routed brigade back; the first success gives it cohesion 1.
  forms:
    pl: [zebranie, zebrania, zbierania, zbieraniu]
    en: [rally]
  synonyms:
    pl: [zebrać, zebranie]
    en: [rally, regroup]
  rule: zbieranie-rozbitej-brygady

- id: kanonada
  term: { pl: kanonada, en: bombardment }
  definition:
    pl: Rodzaj ostrzału artylerii, w którym szóstka automatycznie przygważdża cel.
    en: The kind of artillery fire in which a six automatically pins the target.
  forms:
    pl: [kanonady, kanonadzie, kanonadę]
  synonyms:
    pl: [bombardowanie, nawała]
    en: [cannonade, barrage]
  rule: szostka-w-ostrzale

- id: ostrzal-wspierajacy
  term: { pl: ostrzał wspierający, en: supporting fire }
  definition:
    pl: Ostrzał, którym artyleria wspiera walczącą brygadę. Szóstka nie przygważdża w nim celu.
    en: Fire with which artillery supports a brigade in combat. A six does not pin its target.
  forms:
    pl: [ostrzału wspierającego, ostrzale wspierającym, ostrzałem wspierającym]
  synonyms:
    pl: [wsparcie ogniowe, ogień wspierający]
    en: [fire support]

- id: kartacze
  term: { pl: kartacze, en: canister }
  definition:
    pl: Ogień artylerii na odległość do 3 cali. Zależnie od rodzaju armat daje +1 kostkę albo +2 kostki.
    en: Artillery fire at up to 3 inches. It gives +1 die or +2 dice, depending on the type of gun.
  forms:
    pl: [kartaczy, kartaczami]
  synonyms:
    pl: [kartacz, siekańce]
    en: [grapeshot, grape, case shot]

- id: szarza
  term: { pl: szarża, en: charge }
  definition:
    pl: Atak kawalerii wykonany konno. Atak spieszonej jazdy liczy się jak atak piechoty.
    en: A cavalry attack made mounted. An attack by dismounted cavalry counts as an infantry attack.
  forms:
    pl: [szarży, szarżę, szarżą, szarże]
    en: [charges]
  synonyms:
    pl: [szarżować, atak konno]
    en: [mounted attack]
  rule: szarza-kawalerii

- id: spieszenie
  term: { pl: spieszenie, en: dismounting }
  definition:
    pl: Zejście kawalerii z koni. Zsiąść albo wsiąść można tylko raz na turę.
    en: Cavalry getting off its horses. It may dismount or mount only once a turn.
  forms:
    pl: [spieszeniu, spieszenia, spieszona, spieszonej]
    en: [dismounted]
  synonyms:
    pl: [zsiadanie, zsiąść z koni, zejść z koni, spieszyć]
    en: [dismount, on foot]
  rule: spieszanie-kawalerii

- id: wsparcie
  term: { pl: wsparcie, en: support }
  definition:
    pl: "Pomoc sąsiedniej brygady w walce: +1 do morale za każdą wspartą flankę i tył. Dają ją także brygady innych korpusów."
    en: "A neighbouring brigade's help in combat: +1 morale for each supported flank and the rear. Brigades of other corps give it too."
  forms:
    pl: [wsparcia, wsparciu]
  synonyms:
    pl: [wspierać, podparcie]
    en: [supporting]
  rule: automatyczne-wsparcie

- id: ruch-do-wsparcia
  term: { pl: ruch do wsparcia, en: support move }
  definition:
    pl: Dostawienie brygady tak, aby wspierała inną. Mogą go wykonać tylko brygady tego samego korpusu.
    en: Moving a brigade up so that it supports another. Only brigades of the same corps may make it.
  forms:
    pl: [ruchu do wsparcia, ruchem do wsparcia]
    en: [support moves, move to support, moves to support, moving to support]
  synonyms:
    pl: [dostawienie do wsparcia]
    en: [move to support]
  rule: ruch-do-wsparcia-w-korpusie

- id: przejscie-przez-linie
  term: { pl: przejście przez linie, en: passage of lines }
  definition:
    pl: Zamiana miejscami dwóch wspierających się brygad w fazie morale armii.
    en: Two brigades that support each other swapping places in the army morale phase.
  forms:
    pl: [przejścia przez linie, przejściu przez linie]
  synonyms:
    pl: [luzowanie]
    en: [relief]
  rule: przejscie-przez-linie

- id: lekka-piechota
  term: { pl: lekka piechota, en: light infantry }
  definition:
    pl: Cecha brygady, którą daje na przykład dołączony regiment lekkiej piechoty. Pomaga między innymi w ataku na artylerię.
    en: A brigade's trait, given for instance by an attached light infantry regiment. Among other things it helps when attacking artillery.
  forms:
    pl: [lekkiej piechoty, lekką piechotą, lekką piechotę]
  synonyms:
    pl: [tyralierzy, tyraliera, harcownicy]
    en: [skirmishers, lights]
  rule: lekka-piechota-przeciw-artylerii

- id: rekruci
  term: { pl: rekruci, en: recruits }
  definition:
    pl: "Najniższa jakość brygady: -1 WB i -1 M, za to o 10$ taniej."
    en: "The lowest brigade quality: -1 WB and -1 M, for 10$ less."
  forms:
    pl: [rekrutów, rekrutami]
  synonyms:
    pl: [żółtodzioby, poborowi, nowicjusze]
    en: [raw, green troops, conscripts]

- id: weterani
  term: { pl: weterani, en: veterans }
  definition:
    pl: "Jakość brygady: +1 WB, +1 M i raz na turę przerzut jednej kostki. Artylerii ulepszenie to daje +1 M."
    en: "A brigade quality: +1 WB, +1 M and a reroll of one die once a turn. The upgrade gives artillery +1 M."
  forms:
    pl: [weteranów, weteranami, weteranom]
    en: [veteran]
  synonyms:
    pl: [weterańska, doświadczeni, wiarusy]
    en: [vets, seasoned]
  rule: przerzuty-weteranow-i-elity

- id: elita
  term: { pl: elita, en: elite }
  definition:
    pl: "Najwyższa jakość brygady: +2 WB, +2 M i raz na turę przerzut dwóch kostek. Jednostki specjalne mają własne profile."
    en: "The highest brigade quality: +2 WB, +2 M and a reroll of two dice once a turn. Special units have their own profiles."
  forms:
    pl: [elity, elitą, elitę, elicie]
  synonyms:
    pl: [elitarna, doborowa]
    en: [crack troops]
  rule: przerzuty-weteranow-i-elity

- id: oslabiona
  term: { pl: osłabiona, en: weakened }
  definition:
    pl: "Liczebność brygady mniejsza od typowej: -1 ZW, o 10$ taniej."
    en: "A brigade size below typical: -1 ZW, for 10$ less."
  forms:
    pl: [osłabionej, osłabioną]
  synonyms:
    pl: [mała brygada, niepełna brygada]
    en: [understrength, small brigade]

- id: typowa
  term: { pl: typowa, en: typical }
  definition:
    pl: Zwykła liczebność brygady, ze zwartością taką jak w profilu.
    en: A brigade's ordinary size, with the cohesion given in its profile.
  forms:
    pl: [typowi, typowej]
  synonyms:
    pl: [zwykła liczebność]
    en: [standard size]
  rule: liczebnosc-weteranow-i-elity

- id: wzmocniona
  term: { pl: wzmocniona, en: reinforced }
  definition:
    pl: "Liczebność brygady większa od typowej: +1 ZW za 20$."
    en: "A brigade size above typical: +1 ZW for 20$."
  forms:
    pl: [wzmocnionej, wzmocnioną]
  synonyms:
    pl: [duża brygada, powiększona brygada]
    en: [large brigade, overstrength]

- id: ogromna
  term: { pl: ogromna, en: huge }
  definition:
    pl: "Największa liczebność brygady: +2 ZW za 40$."
    en: "The largest brigade size: +2 ZW for 40$."
  forms:
    pl: [ogromnej, ogromną]
  synonyms:
    pl: [olbrzymia, wielka brygada]
    en: [enormous, very large]

- id: artyleria-konna
  term: { pl: artyleria konna, en: horse artillery }
  definition:
    pl: Ulepszenie artylerii za 30$ od elementu, które zwiększa jej ruch do 12 cali.
    en: An artillery upgrade, at 30$ an element, which raises its move to 12 inches.
  forms:
    pl: [artylerii konnej, artylerię konną]
  synonyms:
    pl: [konne armaty]
    en: [horse guns]
  rule: artyleria-konna

- id: artyleria-korpusna
  term: { pl: artyleria korpuśna, en: corps artillery }
  definition:
    pl: Artyleria należąca do korpusu. Nie liczy się jako dywizja, a jej generał dzieli podstawkę z dowódcą korpusu.
    en: Artillery that belongs to a corps. It does not count as a division, and its general shares the corps commander's base.
  forms:
    pl: [artylerii korpuśnej, artylerię korpuśną]
  synonyms:
    pl: [artyleria korpusu, artyleria korpusowa]
    en: [corps guns]
  rule: general-artylerii-korpusnej

- id: artyleria-rezerwowa
  term: { pl: artyleria rezerwowa, en: reserve artillery }
  definition:
    pl: Artyleria armii z własnym dowódcą, którego traktuje się jak dowódcę korpusu.
    en: The army's artillery under its own commander, who counts as a corps commander.
  forms:
    pl: [artylerii rezerwowej, artylerię rezerwową]
  synonyms:
    pl: [rezerwa artylerii, artyleria armijna]
    en: [artillery reserve]
  rule: koszt-generalow-artylerii

- id: opatrznosc
  term: { pl: Opatrzność, en: Providence }
  definition:
    pl: Karta, która pozwala powtórzyć rzut wszystkimi kostkami.
    en: The card that lets you repeat a roll with all the dice.
  rule: przerzut-i-powtorzenie

- id: karty-wydarzen
  term: { pl: karty wydarzeń losowych, en: event cards }
  definition:
    pl: Karty dobierane na początku gry i potem co turę. Dzielą się na karty efektu początkowego, dowodzenia, szpiegów, szczęścia i walki.
    en: Cards drawn at the start of the game and then each turn. There are initial effect, command, spy, luck and combat cards.
  forms:
    pl: [kart wydarzeń losowych, kartę wydarzeń losowych, kart wydarzeń, karty wydarzeń]
    en: [event card]
  synonyms:
    pl: [karty losowe, zdarzenia, eventy]
    en: [random events, chance cards]
  rule: rodzaje-kart

- id: artyleria
  term: { pl: artyleria, en: artillery }
  synonyms:
    pl: [armaty, armata, działa, arta, działo, dział]
    en: [guns, cannon, arty]

- id: jednostka
  term: { pl: jednostka, en: unit }
  synonyms:
    pl: [oddział, brygada]
    en: [brigade, troops]

- id: general-dywizji
  term: { pl: generał dywizji, en: division general }
  synonyms:
    pl: [dywizjoner, dowódca dywizji]
    en: [division commander, divisional commander]

- id: general-korpusu
  term: { pl: generał korpusu, en: corps general }
  synonyms:
    pl: [dowódca korpusu]
    en: [corps commander]

- id: konfederacja
  term: { pl: Konfederacja, en: Confederacy }
  synonyms:
    pl: [konfederaci, Południe, południowcy, CSA, rebelianci, szarzy]
    en: [Confederate, Confederates, South, rebels, rebs]

- id: unia
  term: { pl: Unia, en: Union }
  synonyms:
    pl: [Północ, jankesi, unioniści, federalni, USA, niebiescy, unijny]
    en: [North, Federal, Federals, Yankees]

- id: koszt
  term: { pl: koszt, en: cost }
  synonyms:
    pl: [cena, kosztuje, płacić, cennik, kosztować, po ile]
    en: [price]

- id: rozpiska
  term: { pl: rozpiska, en: army list }
  synonyms:
    pl: [lista armii, skład armii]
    en: [roster, order of battle]

- id: modyfikator
  term: { pl: modyfikator, en: modifier }
  synonyms:
    pl: [premia, bonus, mod, plus]
    en: [DRM]

- id: cecha
  term: { pl: cecha, en: trait }
  synonyms:
    pl: [zdolność, umiejętność, zasada specjalna]
    en: [ability, special rule]

- id: plot
  term: { pl: płot, en: fence }
  synonyms:
    pl: [ogrodzenie, parkan, płotek]
    en: [fencing]

- id: mur
  term: { pl: mur, en: wall }
  synonyms:
    pl: [murek]
    en: [stone wall]

- id: las
  term: { pl: las, en: wood }
  synonyms:
    pl: [lasek, drzewa, zagajnik, lesie, lesisty]
    en: [woods, forest, trees]

- id: teren-zabudowany
  term: { pl: teren zabudowany, en: built-up area }
  synonyms:
    pl: [zabudowania, budynki, wioska, miasto, domy]
    en: [buildings, village, town, BUA]

- id: strumien
  term: { pl: strumień, en: stream }
  synonyms:
    pl: [potok, rzeczka, mała rzeka, rzeka]
    en: [creek, brook]

- id: droga
  term: { pl: droga, en: road }
  synonyms:
    pl: [trakt, gościniec, szosa]
    en: [track, turnpike]

- id: wzgorze
  term: { pl: wzgórze, en: hill }
  synonyms:
    pl: [wyższa pozycja, górka, wzniesienie]
    en: [high ground, uphill]

- id: umocnienia
  term: { pl: umocnienia, en: fortifications }
  synonyms:
    pl: [fortyfikacje, okopy, szańce]
    en: [fieldworks, earthworks, entrenchments, breastworks]

- id: niewola
  term: { pl: niewola, en: capture }
  synonyms:
    pl: [pojmanie, jeniec, schwytanie]
    en: [captured, prisoner]

- id: piechota
  term: { pl: piechota, en: infantry }
  synonyms:
    pl: [piechur, piechurzy, piechociarze]
    en: [foot, infantrymen]

- id: kawaleria
  term: { pl: kawaleria, en: cavalry }
  synonyms:
    pl: [jazda, konnica, kawalerzyści, jeźdźcy]
    en: [cav, horsemen, troopers]

- id: general
  term: { pl: generał, en: general }
  synonyms:
    pl: [dowódca, oficer]
    en: [commander, leader, officer]

- id: ruch
  term: { pl: ruch, en: movement }
  synonyms:
    pl: [ruszać, poruszanie, przesunięcie, przemieszczenie, iść, idzie, chodzić, jechać]
    en: [move, moving]

- id: zwrot
  term: { pl: zwrot, en: turning }
  synonyms:
    pl: [obrót, obrócić, obracanie, odwrócić się, obracać]
    en: [pivot, wheel, rotate, change facing]

- id: tura
  term: { pl: tura, en: turn }
  synonyms:
    pl: [kolejka]
    en: [game turn]

- id: flanka
  term: { pl: flanka, en: flank }
  synonyms:
    pl: [bok, skrzydło, flankowanie]
    en: [side, wing, flanking]

- id: ostrzal
  term: { pl: ostrzał, en: fire }
  synonyms:
    pl: [strzał, strzelać, strzelanie, ogień, salwa]
    en: [shoot, shooting, firing]

- id: kostka
  term: { pl: kostka, en: die }
  synonyms:
    pl: [kość, kości, kostki, kośćmi]
    en: [dice]

- id: cal
  term: { pl: cal, en: inch }
  synonyms:
    pl: [cale, cali]
    en: [inches]

- id: odleglosc
  term: { pl: odległość, en: distance }
  synonyms:
    pl: [dystans, odstęp]
    en: [spacing]

- id: wrog
  term: { pl: przeciwnik, en: enemy }
  synonyms:
    pl: [wróg, nieprzyjaciel, oponent]
    en: [opponent, foe]

- id: bitwa
  term: { pl: bitwa, en: battle }
  synonyms:
    pl: [gra, rozgrywka, partia]
    en: [game]

- id: pole-bitwy
  term: { pl: pole bitwy, en: battlefield }
  synonyms:
    pl: [stół, plansza]
    en: [table, board]

- id: rozstawienie
  term: { pl: rozstawienie, en: deployment }
  synonyms:
    pl: [wystawienie, wystawiać, rozmieszczenie]
    en: [deploy, set-up, setup]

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

- id: minimum
  term: { pl: minimum, en: minimum }
  synonyms:
    pl: [minimalny, minimalnie, min, co najmniej, przynajmniej, najmniej, najmniejszy]
    en: [at least]

- id: zwyciestwo
  term: { pl: zwycięstwo, en: victory }
  synonyms:
    pl: [wygrać, wygrywać, wygrana, zwycięzca, zwycięski, zwyciężyć]
    en: [win, winner, won]

- id: porazka
  term: { pl: porażka, en: defeat }
  synonyms:
    pl: [przegrać, przegrywać, przegrany, pokonany]
    en: [lose, loser, beaten]

- id: niezdany
  term: { pl: niezdany, en: failed }
  synonyms:
    pl: [nieudany, oblany, oblać, spalony, nie zdać, nie wyszedł, nie wszedł]
    en: [fumble]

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

- id: kumulacja
  term: { pl: kumulować się, en: stack }
  synonyms:
    pl: [sumować się, łączyć się, dodawać się, stackować]
    en: [cumulative, add up]

- id: wybor
  term: { pl: wybór, en: choice }
  synonyms:
    pl: [wybierać, wybrać, wziąć, brać]
    en: [choose, pick, select]

- id: losowanie
  term: { pl: losowanie, en: draw }
  synonyms:
    pl: [wylosować, przelosować, ciągnąć, dociągać, dobierać]

- id: zakup
  term: { pl: zakup, en: purchase }
  synonyms:
    pl: [kupić, kupować, wykupić, dokupić]
    en: [buy]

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

- id: ujawnienie
  term: { pl: ujawnienie, en: reveal }
  synonyms:
    pl: [ujawnić, odkryć, odkrycie, odkrywać, wykryć, odsłonić]
    en: [discover, spot, uncover]

- id: zatrzymanie
  term: { pl: zatrzymanie, en: halt }
  synonyms:
    pl: [zatrzymać, powstrzymać, wstrzymać, stanąć, hamować]
    en: [stop, hold back]

- id: zamiana
  term: { pl: zamiana, en: swap }
  synonyms:
    pl: [zamienić, podmiana, podmienić, wymienić]
    en: [exchange]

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

- id: statystyki
  term: { pl: charakterystyki, en: statistics }
  synonyms:
    pl: [statystyki, staty, profil, współczynniki, parametry]
    en: [stats, profile]

- id: umieszczenie
  term: { pl: umieszczenie, en: placement }
  synonyms:
    pl: [umieścić, umieszczać, postawić, stawiać, kłaść, położyć, rozkładać, ustawić]
    en: [place, put]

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

- id: cofanie
  term: { pl: cofanie, en: fall back }
  synonyms:
    pl: [cofać się, cofnąć, wycofać, wstecz]
    en: [backwards]

- id: walka
  term: { pl: walka, en: combat }
  synonyms:
    pl: [walczyć, starcie, bić się]
    en: [fight]

- id: atak
  term: { pl: atak, en: attack }
  synonyms:
    pl: [atakować, zaatakować, szturm, uderzenie]
    en: [assault]
