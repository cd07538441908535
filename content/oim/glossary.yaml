- id: podjazd
  term: { pl: Podjazd, en: Podjazd }
  definition:
    pl: "Mniejszy poziom gry, głównie dla początkujących: zwykle 3-4 jednostki w armii i nieco ponad godzina gry."
    en: "The smaller game level, mainly for beginners: usually 3-4 units an army and a little over an hour of play."
  forms:
    pl: [Podjazdu, Podjeździe]
  synonyms:
    pl: [mała gra, mały format]
    en: [foray, small game]
  rule: poziomy-rozgrywki

- id: zgrupowanie
  term: { pl: Zgrupowanie, en: Zgrupowanie }
  definition:
    pl: "Docelowy poziom gry: zwykle 5-6 jednostek ze wsparciem i około dwóch godzin gry."
    en: "The standard game level: usually 5-6 units with support and about two hours of play."
  forms:
    pl: [Zgrupowania, Zgrupowaniu]
  synonyms:
    pl: [duża gra, duży format]
    en: [task force, standard game]
  rule: poziomy-rozgrywki

- id: punkty-sily
  term: { pl: Punkty Siły, en: Strength Points }
  definition:
    pl: Miara wartości armii. Ich różnica między armiami wyznacza kolory graczy, budżet na fortele i liczbę Efektów Losowych.
    en: The measure of an army's worth. The difference between the armies sets the players' colours, the stratagem budget and the number of Random Effects.
  forms:
    pl: [Punkt Siły, Punktów Siły, Punktach Siły]
    en: [Strength Point]
  synonyms:
    pl: [siła armii, wartość armii, punkty armii, PS]
    en: [army points, army strength, FSP]

- id: punkty-zwyciestwa
  term: { pl: punkty zwycięstwa, en: victory points }
  abbreviations: { pl: [VP], en: [VP] }
  definition:
    pl: Punkty za cele scenariusza i straty wroga, a w Zgrupowaniu także za niskie straty własne. Wygrywa ten, kto ma ich więcej.
    en: Points for scenario objectives and enemy losses and, in Zgrupowanie, for low own losses. Whoever has more wins.
  forms:
    pl: [punktów zwycięstwa]
  synonyms:
    pl: [PZ, punktacja]
    en: [VPs, scoring, score]

- id: punkty-rozkazow
  term: { pl: Punkty Rozkazów, en: Order Points }
  abbreviations: { pl: [PR], en: [PR] }
  definition:
    pl: Punkty odnawiane w fazie początkowej rundy. Głównodowodzący może nimi zmienić liczbę kości w teście Inicjatywy.
    en: Points refreshed in a round's start phase. The Commander-in-Chief can spend them to modify the number of dice in the Initiative test.
  reconstructed:
    pl: Źródło nie rozwija skrótu PR wprost, ale używa go tuż po pełnej nazwie.
    en: The source never spells out PR, but uses it just after the full name.
  forms:
    pl: [Punktów Rozkazów]
  synonyms:
    pl: [punkty dowodzenia]
    en: [command points, CP]

- id: punkt-referencyjny
  term: { pl: punkt referencyjny, en: reference point }
  abbreviations: { pl: [REF], en: [REF] }
  definition:
    pl: Punkt jednostki, według którego ocenia się jej położenie, na przykład czy stoi w obszarze.
    en: A point on a unit used to judge its position, such as whether it is inside an area.
  reconstructed:
    pl: Źródło nie rozwija skrótu REF; o punktach referencyjnych mówi przy Straży Przedniej.
    en: The source never spells out REF; it speaks of reference points under the Advance Guard.
  forms:
    pl: [punkty referencyjne, punktem referencyjnym]
  synonyms:
    pl: [punkt odniesienia, refy]

- id: czerwony-gracz
  term: { pl: Czerwony Gracz, en: Red Player }
  definition:
    pl: Gracz, którego armia ma więcej Punktów Siły. Przy równych armiach ten, kto przegrał test przeciwstawny.
    en: The player whose army has more Strength Points. With equal armies, the loser of an opposed test.
  forms:
    pl: [Czerwony, Czerwonego, Czerwonym]
    en: [Red]
  synonyms:
    pl: [silniejszy gracz, silniejsza armia, mocniejsza armia]
    en: [stronger player, stronger army]

- id: niebieski-gracz
  term: { pl: Niebieski Gracz, en: Blue Player }
  definition:
    pl: Gracz, którego armia ma mniej Punktów Siły. Przy równych armiach ten, kto wygrał test przeciwstawny.
    en: The player whose army has fewer Strength Points. With equal armies, the winner of an opposed test.
  forms:
    pl: [Niebieski, Niebieskiego, Niebieskim]
    en: [Blue]
  synonyms:
    pl: [słabszy gracz, słabsza armia]
    en: [weaker player, weaker army, underdog]

- id: fortel
  term: { pl: fortel, en: stratagem }
  definition:
    pl: Ułatwienie z tabeli scenariusza, które Niebieski Gracz kupuje za różnicę Punktów Siły.
    en: An advantage from the scenario's table, which the Blue Player buys with the difference in Strength Points.
  forms:
    pl: [fortele, forteli, fortelu, fortelami]
    en: [stratagems]
  synonyms:
    pl: [podstęp, sztuczka, wybieg, stratagema]
    en: [ploy, ruse, trick]

- id: limit-fortelu
  term: { pl: limit fortelu, en: stratagem limit }
  abbreviations: { pl: [Maks.], en: [Max.] }
  definition:
    pl: Ile razy najwyżej wolno wziąć dany fortel. Fortel bez limitu można brać wielokrotnie.
    en: The most times that a stratagem may be taken. One without a limit may be taken any number of times.

- id: efekt-losowy
  term: { pl: Efekt Losowy, en: Random Effect }
  definition:
    pl: Zdarzenie korzystne dla Niebieskiego Gracza, losowane za niewydaną różnicę Punktów Siły. Działają najwyżej 3.
    en: An event in the Blue Player's favour, rolled for any unspent difference in Strength Points. No more than 3 apply.
  forms:
    pl: [Efekty Losowe, Efektów Losowych, Efektami Losowymi]
    en: [Random Effects]
  synonyms:
    pl: [zdarzenie losowe, wydarzenie losowe]
    en: [random event]

- id: wartosc-scenariusza
  term: { pl: wartość scenariusza, en: scenario value }
  definition:
    pl: "W Podjeździe: najmniejsza różnica Punktów Siły, przy której wolno wybrać scenariusz. Pomniejsza budżet na fortele."
    en: In Podjazd, the least difference in Strength Points at which a scenario may be picked. It comes off the stratagem budget.
  forms:
    pl: [wartości scenariuszy]
    en: [scenario's value]
  synonyms:
    pl: [koszt scenariusza]
    en: [scenario cost]
  rule: podjazd-wybor-scenariusza

- id: zwiad
  term: { pl: Zwiad, en: Reconnaissance }
  definition:
    pl: Etap przed wystawieniem armii, w którym gracze zdobywają Efekty Zwiadu.
    en: The stage before deployment in which the players win Reconnaissance Effects.
  forms:
    pl: [Zwiadzie]
  synonyms:
    pl: [rekonesans, rozpoznanie]
    en: [recon, recce, scouting]

- id: efekt-zwiadu
  term: { pl: Efekt Zwiadu, en: Reconnaissance Effect }
  definition:
    pl: Korzyść wybierana po Teście Zwiadu, związana z wystawieniem lub początkiem bitwy. To inna tabela niż Efekty Losowe.
    en: A benefit picked after the Reconnaissance Test that bears on deployment or the start of the battle. Random Effects are a separate table.
  forms:
    pl: [Efekty Zwiadu, Efektów Zwiadu]
    en: [Reconnaissance Effects]
  synonyms:
    pl: [premia ze zwiadu, bonus ze zwiadu]
    en: [recon effect, scouting bonus]

- id: wywiad
  term: { pl: Wywiad, en: Intelligence }
  definition:
    pl: Wartość armii, od której zależy liczba kości w Teście Zwiadu. W Zgrupowaniu liczba w nawiasie obok niej to poziom trudności testu Ryzyka.
    en: The army value that sets the number of dice in the Reconnaissance Test. In Zgrupowanie, the number in brackets beside it is the difficulty of the Risk Test.
  forms:
    pl: [Wywiadu, Wywiadowi]
  synonyms:
    pl: [kości zwiadu]
    en: [intel, recon value]

- id: zwiadowcy
  term: { pl: Zwiadowcy, en: Scouts }
  definition:
    pl: Zasada jednostki. Zwiadowcy (1) w Straży Przedniej pozwalają przerzucić jedną kość w Teście Zwiadu. Nie działa w Podjeździe ani przy postawie „Nie wysyłać!”.
    en: A unit rule. Scouts (1) in the Advance Guard lets you re-roll one die in the Reconnaissance Test. It does not apply in Podjazd or with the Do Not Send! stance.
  reconstructed:
    pl: Przerzut znamy tylko z przykładu zwiadu.
    en: The re-roll is known only from the reconnaissance example.
  synonyms:
    pl: [skauci]
  rule: zgrupowanie-test-zwiadu

- id: straz-przednia
  term: { pl: Straż Przednia, en: Advance Guard }
  definition:
    pl: "W Zgrupowaniu: wojsko, którego postawę wybiera się na początku Zwiadu. Zależą od niej miejsce wystawienia, premia do Testu Zwiadu i liczba efektów."
    en: In Zgrupowanie, troops whose stance is chosen at the start of Reconnaissance. It sets where they deploy, the bonus to the Reconnaissance Test and the number of effects.
  forms:
    pl: [Straży Przedniej, Straż Przednią, Straży Przednich]
    en: [Advance Guards]
  synonyms:
    pl: [awangarda, szpica, forpoczta]
    en: [vanguard, advanced guard]
  rule: zgrupowanie-straz-przednia

- id: ryzyko
  term: { pl: Ryzyko, en: Risk }
  definition:
    pl: Liczba kości, którymi rzuca się w teście Ryzyka za jednostkę Straży Przedniej.
    en: The number of dice rolled for an Advance Guard unit in the Risk Test.
  forms:
    pl: [Ryzyka]
  rule: zgrupowanie-test-ryzyka

- id: postawa
  term: { pl: postawa, en: stance }
  definition:
    pl: "W Zgrupowaniu: tajny wybór gracza. Postawa armii współdecyduje o puli scenariuszy, a osobna postawa Straży Przedniej o przebiegu Zwiadu."
    en: In Zgrupowanie, a player's secret choice. The army's stance helps set the scenario pool; the Advance Guard's separate stance shapes Reconnaissance.
  forms:
    pl: [postawy, postawę, postawie, postaw]
    en: [stances]
  synonyms:
    pl: [nastawienie]
    en: [posture]

- id: test-przeciwstawny
  term: { pl: test przeciwstawny, en: opposed test }
  definition:
    pl: Test, w którym rzucają obaj gracze. Źródło nie podaje jego zasad; w przykładzie wygrywa najniższa kość, a równe najniższe kości odpadają.
    en: A test in which both players roll. The source does not give its rules; in the example the lowest die wins and tied lowest dice are set aside.
  forms:
    pl: [testu przeciwstawnego]
  synonyms:
    pl: [rzut sporny, rzut przeciwstawny, test sporny]
    en: [roll-off, opposed roll]
  rule: zgrupowanie-przyklad-zwiadu

- id: znacznik-celu
  term: { pl: znacznik celu, en: objective marker }
  definition:
    pl: Znacznik na stole, którego kontrola daje punkty zwycięstwa według scenariusza.
    en: A marker on the table whose control earns victory points as the scenario says.
  forms:
    pl: [znaczniki celu, znacznika celu, znaczników celu]
    en: [objective markers]
  synonyms:
    pl: [cel, żeton celu, punkt kontrolny]
    en: [objective, control point]

- id: odwrot
  term: { pl: Odwrót, en: Retreat }
  definition:
    pl: Odwrót całej armii kończy grę. Przeciwnik dostaje wtedy wszystkie znaczniki celu i 6 VP za straty wroga. Źródło nie mówi, kiedy do niego dochodzi.
    en: A whole army's Retreat ends the game. The opponent then gets every objective marker and 6 VP for enemy losses. The source does not say when it happens.
  forms:
    pl: [Odwrocie, Odwrotu]
  synonyms:
    pl: [wycofanie armii, ucieczka armii, rejterada, złamanie armii]
    en: [withdrawal, army break, army rout]

- id: prog-ucieczki
  term: { pl: próg ucieczki, en: flight threshold }
  definition:
    pl: Granica, po której przekroczeniu jednostka liczy się w punktacji jako stracona. Źródło nie podaje, jak ją wyznaczyć.
    en: The point past which a unit counts as lost for scoring. The source does not say how it is worked out.
  forms:
    pl: [progiem ucieczki, progu ucieczki]
  synonyms:
    pl: [rozbita jednostka, jednostka uciekła, ucieczka]
    en: [break point, routed, fled, broken]

- id: runda
  term: { pl: runda, en: round }
  definition:
    pl: Jedna z 5 części bitwy. Składa się z fazy początkowej, inicjatywy, działań i końcowej.
    en: One of a battle's 5 parts, made up of the start, initiative, action and end phases.
  synonyms:
    en: [game turn]

- id: tura
  term: { pl: tura, en: player's turn }
  definition:
    pl: Kolej jednego gracza w fazie działań; nie to samo co runda.
    en: One player's go in the action phase; not the same as a round.
  reconstructed:
    pl: Źródło nie definiuje tury; znaczenie wynika z przebiegu rundy.
    en: The source does not define a turn; the meaning follows from the round sequence.
  forms:
    pl: [tury, turę]
  synonyms:
    pl: [kolejka]
    en: [turn]

- id: element-armii
  term: { pl: element armii, en: army element }
  definition:
    pl: Wszystko, co wybiera się z Listy Armii i wystawia na stół, w tym jednostki.
    en: Anything picked from the Army List and deployed on the table, units included.
  reconstructed:
    pl: Źródło nie definiuje tego pojęcia; znaczenie wynika z jego użycia.
    en: The source does not define the term; the meaning follows from its use.
  forms:
    pl: [elementy armii, elementów armii, elemencie armii]
    en: [army elements]

- id: lista-armii
  term: { pl: Lista Armii, en: Army List }
  definition:
    pl: Spis w osobnym podręczniku, z którego wybiera się elementy armii, rozmiary jednostek i ulepszenia.
    en: A list in a separate book from which you pick army elements, unit sizes and upgrades.
  forms:
    pl: [Listy Armii, Listę Armii]
  synonyms:
    pl: [rozpiska, rozpa, skład armii]
    en: [roster]

- id: strefa-rozstawienia
  term: { pl: strefa rozstawienia, en: deployment zone }
  definition:
    pl: Część stołu, w której gracz wystawia armię, nazywana też strefą wystawienia. Pozycje wyjściowe pokazuje mapka scenariusza.
    en: The part of the table where a player deploys. The scenario map shows the starting positions.
  reconstructed:
    pl: Źródło używa obu nazw zamiennie i żadnej nie definiuje.
    en: The source uses two names for it interchangeably and defines neither.
  forms:
    pl: [strefy rozstawienia, strefie rozstawienia, strefę rozstawienia, strefą rozstawienia]
    en: [deployment zones]
  synonyms:
    pl: [strefa wystawienia, strefa startowa, zona]
    en: [DZ, set-up zone]

- id: rozmiar-jednostki
  term: { pl: rozmiar jednostki, en: unit size }
  definition:
    pl: "Wielkość jednostki wybierana przy budowie armii: S, M albo L. Suma rozmiarów rozstrzyga o kontroli znacznika w terenie otwartym."
    en: "A unit's size, chosen when building the army: S, M or L. Total size decides control of a marker in open terrain."
  forms:
    pl: [rozmiary jednostek, rozmiaru jednostki]
    en: [unit's size]
  synonyms:
    pl: [wielkość oddziału, liczebność]

- id: zeton-uniwersalny
  term: { pl: żeton uniwersalny, en: universal token }
  definition:
    pl: Żeton, który daje efekt Dobry dzień albo fortel Wyrachowanie. Każde z nich samo określa, do czego można go użyć.
    en: A token given by the Good Day effect or the Cold Calculation stratagem. Each says what its token can be used for.
  synonyms:
    en: [generic token]

- id: zeton-rozkazu
  term: { pl: żeton rozkazu, en: order token }
  definition:
    pl: Żeton z rozkazem, takim jak Natarcie lub Obrona. W Zgrupowaniu służy też do tajnego wyboru postawy.
    en: A token bearing an order such as Attack or Defence. In Zgrupowanie it also serves for choosing a stance in secret.
  forms:
    pl: [żetony rozkazów]
    en: [order tokens]
  synonyms:
    pl: [znacznik rozkazu]
    en: [order marker, order counter]

- id: glownodowodzacy
  term: { pl: Głównodowodzący, en: Commander-in-Chief }
  definition:
    pl: Dowódca, który wydaje PR na test Inicjatywy. W Zgrupowaniu jego utrata odbiera punkt za niskie straty własne.
    en: The commander who spends PR on the Initiative test. In Zgrupowanie, losing him forfeits a point for low own losses.
  reconstructed:
    pl: W zasadzie o niskich stratach brak ikon; że chodzi o Głównodowodzącego, wiemy z przykładu punktacji.
    en: The rule on low own losses lacks its icons; we know from the scoring example that it means the Commander-in-Chief.
  forms:
    pl: [Głównodowodzącego]
  synonyms:
    pl: [wódz, generał, hetman]
    en: [CinC, general, warlord]

- id: przemieszczenie
  term: { pl: Przemieszczenie, en: Reposition }
  definition:
    pl: Akcja jednostki, inna niż akcja Ruch. Źródło nie podaje zasad żadnej z nich.
    en: A unit's action, distinct from the Move action. The source gives the rules for neither.

- id: kosc-k10
  term: { pl: kość dziesięciościenna, en: ten-sided die }
  abbreviations: { pl: [k10], en: [D10] }
  definition:
    pl: Kość z wynikami od 1 do 10, używana do losowania Efektów Losowych.
    en: A die numbered 1 to 10, used to roll Random Effects.
  reconstructed:
    pl: Źródło nie nazywa kości; wynika ona z zakresu tabeli.
    en: The source does not name the die; it follows from the range of the table.

- id: jednostka
  term: { pl: jednostka, en: unit }
  synonyms:
    pl: [oddział, chorągiew, regiment]
    en: [troops]

- id: jazda
  term: { pl: jazda, en: cavalry }
  synonyms:
    pl: [konnica, kawaleria, konni]
    en: [horse, mounted]

- id: piechota
  term: { pl: piechota, en: infantry }
  synonyms:
    pl: [piechurzy, piesi]
    en: [foot]

- id: artyleria
  term: { pl: artyleria, en: artillery }
  synonyms:
    pl: [armaty, działa]
    en: [guns, cannon]

- id: dragoni
  term: { pl: dragoni, en: dragoons }
  synonyms:
    pl: [dragonia]

- id: husaria
  term: { pl: husaria, en: winged hussars }
  synonyms:
    pl: [husarze]
    en: [hussars]

- id: dowodca
  term: { pl: dowódca, en: commander }
  synonyms:
    pl: [oficer, pułkownik]
    en: [leader, officer]

- id: kosc
  term: { pl: kość, en: die }
  synonyms:
    pl: [kostka, kostki, kości, kośćmi]
    en: [dice]

- id: przerzut
  term: { pl: przerzut, en: re-roll }
  synonyms:
    pl: [przerzucić, powtórzyć rzut, ponowny rzut]
    en: [reroll]

- id: wystawienie
  term: { pl: wystawienie, en: deployment }
  synonyms:
    pl: [rozstawienie, wystawiać, rozstawiać]
    en: [deploy]

- id: stol
  term: { pl: stół, en: table }
  synonyms:
    pl: [pole bitwy, plansza, mata, blat]
    en: [board, battlefield]

- id: teren
  term: { pl: teren, en: terrain }
  synonyms:
    pl: [makiety, sceneria, lasy, wzgórza]
    en: [scenery]

- id: obszar
  term: { pl: obszar, en: area }
  synonyms:
    pl: [obszar terenu, teren obszarowy]
    en: [area terrain]

- id: struktura
  term: { pl: struktura, en: structure }
  synonyms:
    pl: [budynek, zabudowania, budowla]
    en: [building]

- id: scenariusz
  term: { pl: scenariusz, en: scenario }
  synonyms:
    pl: [misja]
    en: [mission]

- id: przeciwnik
  term: { pl: przeciwnik, en: opponent }
  synonyms:
    pl: [rywal, wróg, oponent, nieprzyjaciel]
    en: [enemy]

- id: gra
  term: { pl: gra, en: game }
  synonyms:
    pl: [bitwa, rozgrywka, partia, grać]
    en: [battle]

- id: straty
  term: { pl: straty, en: losses }
  synonyms:
    pl: [zabici, polegli]
    en: [casualties, kills]

- id: remis
  term: { pl: remis, en: draw }
  synonyms:
    pl: [równy wynik]
    en: [tie, tied]

- id: ruch
  term: { pl: ruch, en: move }
  synonyms:
    pl: [poruszanie, marsz, ruszać]
    en: [movement]

- id: szybkosc
  term: { pl: Szybkość, en: Speed }
  synonyms:
    pl: [prędkość, zasięg ruchu]
    en: [move distance]

- id: motywacja
  term: { pl: Motywacja, en: Motivation }
  synonyms:
    pl: [morale armii]
    en: [army morale]

- id: inicjatywa
  term: { pl: Inicjatywa, en: Initiative }
  synonyms:
    pl: [pierwszeństwo]
    en: [priority]

- id: walka-wrecz
  term: { pl: walka wręcz, en: melee }
  synonyms:
    pl: [zwarcie]
    en: [close combat, hand-to-hand]

- id: krawedz
  term: { pl: krawędź, en: edge }
  synonyms:
    pl: [brzeg, skraj]
    en: [border]

- id: cal
  term: { pl: cal, en: inch }
  synonyms:
    pl: [cale, cali]
    en: [inches]

- id: limit
  term: { pl: limit, en: limit }
  synonyms:
    pl: [maksimum, maksymalnie, najwyżej]
    en: [cap, maximum]

- id: premia
  term: { pl: premia, en: bonus }
  synonyms:
    pl: [modyfikator, bonus, plus]
    en: [modifier]

# Everyday words, for search only.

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

- id: wybor
  term: { pl: wybór, en: choice }
  synonyms:
    pl: [wybierać, wybrać, wziąć, brać]
    en: [choose, pick, select]

- id: zakup
  term: { pl: zakup, en: purchase }
  synonyms:
    pl: [kupić, kupować, wykupić, dokupić]
    en: [buy]

- id: dodatkowy
  term: { pl: dodatkowy, en: extra }
  synonyms:
    pl: [ekstra, nadprogramowy]
    en: [additional]

- id: ujawnienie
  term: { pl: ujawnienie, en: reveal }
  synonyms:
    pl: [ujawnić, odkryć, odkrycie, odkrywać, wykryć, odsłonić]
    en: [discover, spot, uncover]

- id: kontrola
  term: { pl: kontrola, en: control }
  synonyms:
    pl: [kontrolować, trzymać, zająć, zajmować, przejąć, zdobyć]
    en: [hold, capture, seize]

- id: rozmiar
  term: { pl: rozmiar, en: size }
  synonyms:
    pl: [wielkość, wymiary]
    en: [dimensions]

- id: umieszczenie
  term: { pl: umieszczenie, en: placement }
  synonyms:
    pl: [umieścić, umieszczać, postawić, stawiać, kłaść, położyć, rozkładać, ustawić]
    en: [place, put]

- id: koszt
  term: { pl: koszt, en: cost }
  synonyms:
    pl: [cena, kosztować, płacić, cennik]
    en: [price]

- id: rzut
  term: { pl: rzut, en: roll }
  synonyms:
    pl: [rzucać, rzucić, turlać, kulać]
    en: [throw]

- id: dlugosc-gry
  term: { pl: długość gry, en: game length }
  synonyms:
    pl: [czas gry, ile trwa, ile tur, ile rund, liczba tur, liczba rund]
    en: [number of turns, number of rounds, turn limit]
