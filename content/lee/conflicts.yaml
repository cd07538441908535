- id: mur-przeciw-szarzy
  title: { pl: Premia za mur przeciw szarży, en: The bonus for a wall against a charge }
  readings:
    - id: jak-plot
      rule: szarza-kawalerii
      short: { pl: mur daje +4, en: a wall gives +4 }
      text:
        pl: Mur liczy się jak płot i przeciw szarży daje +4 do WB/SO i morale.
        en: A wall counts as a fence does, giving +4 to WB/SO and morale against a charge.
    - id: jak-las
      rule: [modyfikatory-wartosci-bojowej, modyfikatory-morale]
      short: { pl: mur daje +6, en: a wall gives +6 }
      text:
        pl: Mur liczy się jak las i przeciw szarży daje +6 do WB i morale.
        en: A wall counts as a wood does, giving +6 to WB and morale against a charge.
  note:
    pl: Errata nie wskazuje, która wartość ma pierwszeństwo. Ustalcie to przed bitwą.
    en: The errata does not say which value prevails. Agree on it before the battle.

- id: strumien-przeciw-szarzy
  title: { pl: Premia za strumień przeciw szarży, en: The bonus for a stream against a charge }
  readings:
    - id: morale
      rule: [modyfikatory-wartosci-bojowej, szarza-kawalerii]
      short: { pl: strumień daje +6 tylko do morale, en: a stream gives +6 to morale only }
      text:
        pl: Piechota za strumieniem ma przeciw szarży +6 tylko do morale.
        en: Infantry behind a stream has +6 against a charge to morale alone.
    - id: oba
      rule: modyfikatory-morale
      short: { pl: strumień daje +6 do WB i morale, en: a stream gives +6 to WB and morale }
      text:
        pl: Piechota za strumieniem ma przeciw szarży +6 do morale i do WB, jak w lesie.
        en: Infantry behind a stream has +6 against a charge to both morale and WB, as in a wood.
  note:
    pl: Strumień wymienia tylko lista morale, a lista WB i przepis o szarży go pomijają. Ustalcie to przed bitwą.
    en: Only the morale list names streams; the WB list and the charge rule leave them out. Agree on it before the battle.

- id: kto-dostaje-premie-przeciw-szarzy
  title: { pl: Kto dostaje premię przeciw szarży, en: Who gets the bonus against a charge }
  readings:
    - id: obie
      rule: szarza-kawalerii
      short:
        pl: piechota i artyleria (za strumieniem tylko piechota)
        en: infantry and artillery (behind a stream, infantry only)
      text:
        pl: Premię +4 lub +6 przeciw szarży dostaje i piechota, i artyleria, ale za strumieniem tylko piechota.
        en: Both infantry and artillery get the +4 or +6 against a charge, but behind a stream only infantry does.
    - id: piechota
      rule: [modyfikatory-wartosci-bojowej, modyfikatory-morale]
      short: { pl: tylko piechota, en: infantry only }
      text:
        pl: Premię +4 lub +6 przeciw szarży dostaje tylko piechota.
        en: Only infantry gets the +4 or +6 against a charge.
  note:
    pl: Piechota ma premię w każdym odczytaniu. Ustalcie przed bitwą, czy ma ją też artyleria.
    en: Infantry has the bonus on every reading. Agree before the battle whether artillery has it too.

- id: szarza-od-tylu
  title: { pl: Premia za szarżę od tyłu na osłoniętego obrońcę, en: The bonus for charging a sheltered defender's rear }
  readings:
    - id: zostaje
      rule: [szarza-kawalerii, modyfikatory-wartosci-bojowej, modyfikatory-morale]
      short: { pl: premia za tył zostaje, en: the rear bonus stays }
      text:
        pl: Gdy obrońca ma premię przeciw szarży, kawaleria zachowuje premię za atak od tyłu.
        en: When the defender has a bonus against a charge, cavalry keeps its bonus for a rear attack.
    - id: przepada
      rule: [szarza-kawalerii, modyfikatory-wartosci-bojowej, modyfikatory-morale]
      short: { pl: przepadają premie za bok i za tył, en: both side and rear bonuses are lost }
      text:
        pl: Gdy obrońca ma premię przeciw szarży, kawaleria traci także premię za atak od tyłu.
        en: When the defender has a bonus against a charge, cavalry loses its bonus for a rear attack too.
  note:
    pl: Źródło odbiera premie za „bok” i „flankę”, czyli dwa razy za to samo. Zapewne chodziło o bok i tył.
    en: The source cancels the bonuses for “side” and “flank”, which are one thing. Side and rear were probably meant.

- id: warunek-niewoli
  title: { pl: Kiedy generałowi grozi niewola, en: When a general can be captured }
  readings:
    - id: lub
      rule: general-w-niewoli
      short: { pl: wystarczy stać poza własną podstawą, en: being off his own base is enough }
      text:
        pl: Generała, który stoi poza własną podstawą operacyjną, można pojmać także wtedy, gdy jest najwyżej 3 cale od swoich jednostek.
        en: A general who is off his own base of operations can be captured even when he is within 3 inches of his units.
    - id: oraz
      rule: general-w-niewoli
      short: { pl: i zarazem poza własną podstawą, en: and also off his own base }
      text:
        pl: Generała można pojmać tylko wtedy, gdy stoi ponad 3 cale od swoich jednostek i zarazem poza własną podstawą operacyjną.
        en: A general can be captured only if he is both more than 3 inches from his units and off his own base of operations.
  note:
    pl: Przepis łączy warunki słowem „lub”, a dalej mówi, że na podstawie generał jest bezpieczny. Zapewne miało być „i”.
    en: The rule joins the conditions with “or”, and then says that a general on his base is safe. “And” was probably meant.

- id: odstep-generala
  title: { pl: Generał dokładnie 3 cale od wroga, en: A general exactly 3 inches from the enemy }
  readings:
    - id: dalej
      rule: odstep-generala-od-wroga
      short: { pl: ponad 3 cale, en: more than 3 inches }
      text:
        pl: Generał musi stać dalej niż 3 cale od wroga, także po próbie pojmania.
        en: A general must stand more than 3 inches from the enemy, also after a capture attempt.
    - id: rowno
      rule: general-w-niewoli
      short: { pl: po próbie pojmania równe 3 cale, en: exactly 3 inches after a capture attempt }
      text:
        pl: Po próbie pojmania generała odsuwa się od wroga na równe 3 cale.
        en: After a capture attempt the general is moved exactly 3 inches from the enemy.
  note:
    pl: Errata tego nie rozstrzyga. Najprościej umówić się, że generał staje tuż za granicą 3 cali.
    en: The errata does not settle this. The simplest agreement is to place the general just beyond 3 inches.

- id: zakres-przerzutu
  title: { pl: Ile kostek obejmuje przerzut i jak często, en: "How many dice a reroll covers, and how often" }
  readings:
    - id: ogolna
      rule: [przerzut-i-powtorzenie, limit-przerzutow]
      short:
        pl: wszystkie nieudane kostki, raz w walce lub ostrzale
        en: every failed die, once per combat or shooting
      text:
        pl: Każdy przerzut, także weteranów i elity, obejmuje wszystkie kostki bez sukcesu i przysługuje raz w walce lub ostrzale.
        en: Every reroll, that of veterans and elite too, covers all dice that failed and is allowed once per combat or shooting.
    - id: wyjatek
      rule: przerzuty-weteranow-i-elity
      short:
        pl: weterani 1 kostkę, elita 2, raz na turę
        en: veterans 1 die, elite 2, once per turn
      text:
        pl: Weterani przerzucają 1 kostkę, a elita 2, i to tylko raz na turę.
        en: Veterans reroll 1 die and elite 2, and only once per turn.
  note:
    pl: Przepis o weteranach i elicie najrozsądniej czytać jako wyjątek od zasady ogólnej, choć errata tego nie mówi.
    en: The rule for veterans and elite is best read as an exception to the general one, though the errata does not say so.

- id: teren-trudny-i-plot
  title:
    pl: Teren trudny i płot a morale
    en: Difficult terrain, fences and morale
  readings:
    - id: oraz
      rule: modyfikatory-morale
      short: { pl: +1 tylko za teren trudny z płotem, en: +1 only for difficult terrain with a fence }
      text:
        pl: Zwykłe +1 do morale wymaga terenu trudnego i płotu naraz.
        en: The ordinary +1 to morale needs both difficult terrain and a fence.
    - id: lub
      rule: szarza-kawalerii
      short: { pl: +1 za teren trudny albo płot, en: +1 for difficult terrain or a fence }
      text:
        pl: Do zwykłego +1 do morale wystarcza teren trudny albo płot, tak jak przeciw szarży.
        en: Difficult terrain or a fence is enough for the ordinary +1 to morale, as it is against a charge.
  note:
    pl: Zapewne wystarcza jedno. Ustalcie to przed bitwą.
    en: Either is probably enough. Agree on it before the battle.

- id: premia-za-atak-na-artylerie
  title:
    pl: Kiedy działa premia za atak na artylerię
    en: When the bonus for attacking artillery counts
  readings:
    - id: walka
      rule: modyfikatory-morale
      short: { pl: także w dalszej walce, en: in the rest of the combat too }
      text:
        pl: Premia +1 lub +2 do morale za atak na artylerię działa w całej walce.
        en: The +1 or +2 to morale for attacking artillery counts throughout the combat.
    - id: ostrzal
      rule: atak-na-artylerie
      short: { pl: tylko przeciw ostrzałowi armat, en: only against the guns’ fire }
      text:
        pl: Premia +1 lub +2 do morale za atak na artylerię działa tylko przeciw jej ostrzałowi.
        en: The +1 or +2 to morale for attacking artillery counts only against its fire.
  note:
    pl: Przeciw ostrzałowi premia działa w obu odczytaniach. Ustalcie przed bitwą, czy także w dalszej walce.
    en: It counts against that fire on both readings. Agree before the battle whether it also counts in the rest of the combat.

- id: ruch-wymuszony-rozkazem
  title:
    pl: Ruch wymuszony po zdanym czy niezdanym rozkazie
    en: A forced move after a passed or a failed order
  readings:
    - id: zdany
      rule: maksymalny-ruch
      short: { pl: zdanie rozkazu, en: passing an order }
      text:
        pl: Górna granica ruchu nie obejmuje ruchu wymuszonego tym, że generał zdał rozkaz.
        en: The cap on movement does not cover a move forced by a general passing his order.
    - id: niezdany
      rule: ruch-wymuszony
      short: { pl: niezdanie rozkazu, en: failing an order }
      text:
        pl: Górna granica ruchu nie obejmuje ruchu wymuszonego tym, że generał rozkazu nie zdał.
        en: The cap on movement does not cover a move forced by a general failing his order.
  note:
    pl: Ruch wymuszony następuje po niezdanym rozkazie, więc w przepisie o górnej granicy zapewne zgubiło się „nie”.
    en: A forced move follows a failed order, so the rule on the movement cap has probably dropped a “not”.

- id: numer-poprzedniej-erraty
  title:
    pl: Numer poprzedniej erraty
    en: The number of the previous errata
  readings:
    - id: 1-1
      rule: atak-konno-lub-pieszo
      short: { pl: errata 1.1, en: errata 1.1 }
      text:
        pl: Zniesiony przepis o ataku kawalerii pochodzi z „erraty 1.1”.
        en: The repealed rule on cavalry attacks comes from “errata 1.1”.
    - id: 1-0
      rule: atak-konno-lub-pieszo
      short: { pl: errata 1.0, en: errata 1.0 }
      text:
        pl: Zniesiony przepis pochodzi z erraty 1.0, bo według wstępu numer 1.1 nosił podręcznik, który ją zawierał.
        en: The repealed rule comes from errata 1.0, since by the introduction 1.1 was the rulebook that included it.
  note:
    pl: Na grę to nie wpływa, bo przepis jest zniesiony w obu odczytaniach.
    en: This does not affect play, since the rule is repealed on both readings.

- id: odsylacz-do-strefy-kontroli
  title:
    pl: Odsyłacz do strefy kontroli
    en: The reference to the zone of control
  readings:
    - id: 3-5
      rule: podejscie-do-wroga
      short: { pl: do punktu 3.5, en: to section 3.5 }
      text:
        pl: Przepis o zbliżaniu się do wroga odsyła do punktu 3.5, o weteranach i elicie.
        en: The rule on closing with the enemy refers to section 3.5, on veterans and elite.
    - id: 3-7
      rule: strefa-kontroli
      short: { pl: do punktu 3.7, en: to section 3.7 }
      text:
        pl: Przepis o zbliżaniu się do wroga ma na myśli punkt 3.7, który określa odstęp od wroga.
        en: The rule on closing with the enemy means section 3.7, which sets the distance from the enemy.
  note:
    pl: To zapewne pomyłka w numerze. Na grę nie wpływa.
    en: The number is probably a slip. It does not affect play.
