- id: k6
  term: { pl: kostka sześciościenna, en: six-sided die }
  abbreviations:
    pl: [k6, K6]
    en: [D6, d6]
  definition:
    pl: Zwykła kostka z wynikami od 1 do 6.
    en: An ordinary die numbered 1 to 6.

- id: zwartosc
  term: { pl: zwartość, en: cohesion }
  definition:
    pl: Zapas poziomów, które jednostka traci i może częściowo odzyskać. Suma zwartości rozstrzyga o kontroli spornych punktów.
    en: The levels that a unit loses and can partly recover. Total cohesion decides who controls a contested point.
  forms:
    pl: [zwartości, zwartością]
  synonyms:
    pl: [kohezja, spójność, życie, punkty życia, wytrzymałość, HP]
    en: [hit points, wounds, health]
  rule: odzyskiwanie-zwartosci

- id: bateria
  term: { pl: bateria, en: battery }
  definition:
    pl: Część składowa podstawki artylerii. Podstawka ma jedną baterię albo kilka.
    en: A part of an artillery base. A base has one battery or several.
  forms:
    pl: [baterii, baterie]
    en: [batteries]

- id: podstawka-artylerii
  term: { pl: podstawka artylerii, en: artillery base }
  definition:
    pl: Jednostka artylerii złożona z jednej lub kilku baterii.
    en: An artillery unit made up of one or more batteries.
  forms:
    pl: [podstawki artylerii, podstawkę artylerii]
    en: [artillery bases]
  synonyms:
    pl: [stand artylerii]
    en: [gun stand]

- id: ostrzal-w-obronie
  term: { pl: ostrzał w obronie, en: defensive fire }
  definition:
    pl: Strzał artylerii do oddziału, który atakuje ją albo jej obrońcę.
    en: Artillery fire at a unit that attacks the guns or their escort.
  forms:
    pl: [ostrzału w obronie, ostrzale w obronie]
  synonyms:
    pl: [ogień obronny, ostrzał obronny]
    en: [closing fire, reaction fire]
  rule: ostrzal-w-obronie

- id: ostrzal-wspierajacy
  term: { pl: ostrzał wspierający, en: supporting fire }
  definition:
    pl: Ostrzał, którym artyleria zdjęta na chwilę ze stołu pomaga broniącej jej jednostce.
    en: Fire with which artillery lifted from the table helps its escort.
  forms:
    pl: [ostrzału wspierającego, ostrzałem wspierającym]
  synonyms:
    pl: [wsparcie ogniowe, ogień wspierający]
    en: [fire support]
  rule: ostrzal-wspierajacy

- id: ostrzal-kontrbateryjny
  term: { pl: ostrzał kontrbateryjny, en: counter-battery fire }
  definition:
    pl: Odpowiedź artylerii na kanonadę wrogich armat.
    en: Artillery's reply to a bombardment by enemy guns.
  reconstructed:
    pl: Errata używa tej nazwy bez objaśnienia; znaczenie wynika z kontekstu.
    en: The errata uses the term without explaining it; the meaning follows from the context.
  forms:
    pl: [ostrzałem kontrbateryjnym, ostrzału kontrbateryjnego]
  synonyms:
    pl: [kontrbateria, pojedynek artyleryjski]
    en: [counterbattery, artillery duel]
  rule: zwrot-artylerii

- id: kanonada
  term: { pl: kanonada, en: bombardment }
  definition:
    pl: Rodzaj ostrzału artyleryjskiego. Errata go nie opisuje.
    en: A kind of artillery fire. The errata does not describe it.
  forms:
    pl: [kanonadę, kanonady]
  synonyms:
    pl: [bombardowanie, nawała]
    en: [cannonade, barrage]

- id: przygwozdzenie
  term: { pl: przygwożdżenie, en: pinning }
  definition:
    pl: Stan jednostki wywołany ogniem. Znika sam po jej rozbiciu albo po pełnej rundzie walki.
    en: A state caused by fire. It ends by itself when the unit is routed or has fought a full round of combat.
  forms:
    pl: [przygwożdżenia, przygwożdżona]
    en: [pinned]
  synonyms:
    pl: [przygwoździć, odgważdżanie, przyszpilenie, pin]
    en: [pin, unpin, suppressed]
  rule: przygwozdzenie

- id: poziom-dowodzenia
  term: { pl: poziom dowodzenia, en: command level }
  definition:
    pl: "Współczynnik generała, podawany obok jego charakteru: ostrożnego, neutralnego albo agresywnego."
    en: "A general's rating, given beside his character: cautious, neutral or aggressive."
  forms:
    pl: [poziomem dowodzenia, poziomu dowodzenia]
  synonyms:
    pl: [współczynnik dowodzenia]
    en: [command rating, leadership]
  rule: eliminacja-generala

- id: natarcie
  term: { pl: Natarcie, en: advance order }
  definition:
    pl: Rozkaz, który zwykle zmniejsza ruch jednostek korpusu o połowę.
    en: The order that normally halves the movement of a corps's units.
  synonyms:
    pl: [rozkaz natarcia, nacierać, rozkaz ataku]
    en: [advance, attack order]
  rule: maszeruj-na-odglos-dzial

- id: zmiana-frontu
  term: { pl: zmiana frontu, en: change of front }
  definition:
    pl: Reakcja na atak, w której jednostka obraca się do wroga. Opisuje ją rozdział 9.6 podręcznika.
    en: A reaction to an attack in which the unit turns to face the enemy. Section 9.6 of the rulebook describes it.
  forms:
    pl: [zmianą frontu, zmiany frontu, zmianę frontu]
  synonyms:
    pl: [obrót do wroga]
    en: [turn to face]
  rule: zwrot-artylerii

- id: szyk-mieszany
  term: { pl: szyk mieszany, en: mixed order }
  definition:
    pl: Zasada specjalna, która daje korzyści szyku rozproszonego i zwykle odbiera szarżującej kawalerii podwójny impet.
    en: A special rule that gives the benefits of skirmish order and usually denies charging cavalry its double impetus.
  forms:
    pl: [szyku mieszanego, szykiem mieszanym]
  synonyms:
    pl: [formacja mieszana]
    en: [ordre mixte]
  rule: szyk-mieszany

- id: szyk-rozproszony
  term: { pl: szyk rozproszony, en: skirmish order }
  definition:
    pl: Zasada specjalna z podręcznika. Errata jej nie opisuje.
    en: A special rule in the rulebook. The errata does not describe it.
  forms:
    pl: [szyku rozproszonego, szykiem rozproszonym]
  synonyms:
    pl: [tyraliera, tyralierzy]
    en: [skirmishers, open order]

- id: impet
  term: { pl: impet, en: impetus }
  definition:
    pl: Korzyść szarżującej kawalerii, w pewnych sytuacjach podwójna. Errata nie podaje jej wartości.
    en: A benefit for charging cavalry, doubled in some situations. The errata does not give its value.
  forms:
    pl: [impetu, impetem]
  synonyms:
    pl: [rozpęd, premia za szarżę]
    en: [charge bonus, impact]

- id: strefa-kontroli
  term: { pl: strefa kontroli, en: zone of control }
  abbreviations:
    en: [ZoC, ZOC]
  definition:
    pl: Obszar przy oddziale, w którym wróg nie może wystawić ujawnianych jednostek. Errata nie podaje jego wielkości.
    en: The area by a unit in which the enemy may not deploy units that he reveals. The errata does not give its size.
  forms:
    pl: [strefy kontroli, strefie kontroli, strefą kontroli]
  synonyms:
    pl: [zona, zok]
    en: [control zone]

- id: znacznik-patrolu
  term: { pl: znacznik patrolu, en: patrol marker }
  definition:
    pl: Znacznik, spod którego wystawia się ujawniane jednostki.
    en: The marker from which units deploy when they are revealed.
  forms:
    pl: [znacznika patrolu, znaczniku patrolu, znacznikiem patrolu]
    en: [patrol markers]
  synonyms:
    pl: [marker, patrol, żeton patrolu, zwiad]
    en: [blind, hidden marker]
  rule: ujawnianie-jednostek

- id: podstawa-operacyjna
  term: { pl: podstawa operacyjna, en: base of operations }
  definition:
    pl: Miejsce na stole należące do jednej z armii. Trzeba je kontrolować, aby móc wycofać się z bitwy.
    en: A place on the table that belongs to one army. You must control yours to withdraw from the battle.
  forms:
    pl: [podstawy operacyjnej, podstawie operacyjnej, podstawę operacyjną, podstawy operacyjne, podstawami operacyjnymi]
    en: [bases of operations]
  synonyms:
    pl: [baza, obóz, baza operacyjna]
    en: [camp, home base, supply base]
  rule: kontrola-podstawy-operacyjnej

- id: punkt-strategiczny
  term: { pl: punkt strategiczny, en: strategic point }
  definition:
    pl: Jedno z 5 miejsc na polu bitwy, o których kontrolę walczą armie.
    en: One of the 5 places on the battlefield that the armies fight to control.
  forms:
    pl: [punktu strategicznego, punkty strategiczne, punktów strategicznych, punktami strategicznymi]
    en: [strategic points]
  synonyms:
    pl: [objectiv, znacznik celu]
    en: [objective, objective marker]
  rule: kontrola-punktow

- id: zalamanie
  term: { pl: załamanie, en: collapse }
  definition:
    pl: Poziom morale armii, przy którym bitwa się kończy, a armia traci kontrolę nad punktami i podstawami.
    en: The level of army morale at which the battle ends and the army loses control of its points and bases.
  forms:
    pl: [załamaniu, załamania]
    en: [collapsed]
  synonyms:
    pl: [złamanie armii]
    en: [army break, broken army]
  rule: zalamanie-morale-armii

- id: chwiejne
  term: { pl: chwiejne, en: shaky }
  definition:
    pl: Poziom morale armii, przy którym gracz może wycofać się z bitwy, o ile kontroluje własną podstawę operacyjną.
    en: The level of army morale at which a player may withdraw from the battle, if he controls his own base of operations.
  synonyms:
    pl: [zachwiane]
    en: [wavering, shaken]
  rule: wycofanie-z-bitwy

- id: teren-niedostepny
  term: { pl: teren niedostępny, en: impassable terrain }
  synonyms:
    pl: [teren nieprzekraczalny, teren nieprzejezdny]
    en: [impassable ground]
  rule: teren-niedostepny

- id: punkty-zwyciestwa
  term: { pl: punkty zwycięstwa, en: victory points }
  synonyms:
    pl: [punktacja, PZ]
    en: [VP, score]

- id: rozbita
  term: { pl: rozbita, en: routed }
  synonyms:
    pl: [rozbicie, złamana, uciekająca, rozbić, rozbity]
    en: [rout, broken, fleeing]

- id: zbieranie
  term: { pl: zbieranie, en: rallying }
  synonyms:
    pl: [zebrać, zebranie, reorganizacja]
    en: [rally, regroup]

- id: szarza
  term: { pl: szarża, en: charge }
  synonyms:
    pl: [szarżować, atak kawalerii]
    en: [cavalry attack]

- id: walka-wrecz
  term: { pl: walka wręcz, en: melee }
  synonyms:
    pl: [bagnety, zwarcie]
    en: [close combat, hand-to-hand]

- id: walka-ogniowa
  term: { pl: walka ogniowa, en: firefight }
  synonyms:
    pl: [wymiana ognia, strzelanina]
    en: [musketry]

- id: artyleria
  term: { pl: artyleria, en: artillery }
  synonyms:
    pl: [armaty, armata, działa, arta, działo, dział]
    en: [guns, cannon, arty]

- id: jednostka
  term: { pl: jednostka, en: unit }
  synonyms:
    pl: [oddział]
    en: [troops]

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
    pl: [ruszać, poruszanie, przesunięcie, przemieszczenie]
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
    pl: [gra, rozgrywka, partia, grać]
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

- id: koniec
  term: { pl: koniec, en: end }
  synonyms:
    pl: [kończyć, skończyć, zakończenie, końcowy]
    en: [finish]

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

- id: ujawnienie
  term: { pl: ujawnienie, en: reveal }
  synonyms:
    pl: [ujawnić, odkryć, odkrycie, odkrywać, wykryć, odsłonić]
    en: [discover, spot, uncover]

- id: zastepca
  term: { pl: zastępca, en: replacement }
  synonyms:
    pl: [następca, zastąpić, zastępować, przejąć dowodzenie, przejmować, nowy dowódca]
    en: [successor, replace]

- id: kontrola
  term: { pl: kontrola, en: control }
  synonyms:
    pl: [kontrolować, trzymać, zająć, zajmować, przejąć, zdobyć]
    en: [hold, capture, seize]

- id: umieszczenie
  term: { pl: umieszczenie, en: placement }
  synonyms:
    pl: [umieścić, umieszczać, postawić, stawiać, kłaść, położyć, rozkładać, ustawić]
    en: [place, put]

- id: rzut
  term: { pl: rzut, en: roll }
  synonyms:
    pl: [rzucać, rzucić, turlać, kulać]
    en: [throw]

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

- id: dlugosc-gry
  term: { pl: długość gry, en: game length }
  synonyms:
    pl: [czas gry, ile trwa, ile tur, ile rund, liczba tur, liczba rund]
    en: [number of turns, number of rounds, turn limit]
