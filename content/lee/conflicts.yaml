- id: mur-przeciw-szarzy
  title: { pl: Premia za mur przeciw szarży, en: The bonus for a wall against a charge }
  readings:
    - rule: szarza-kawalerii
      text:
        pl: Mur liczy się jak płot i daje obrońcy +4 do WB/SO i morale.
        en: A wall counts as a fence does, giving the defender +4 to WB/SO and morale.
    - rule: modyfikatory-wartosci-bojowej
      text:
        pl: Mur liczy się jak las i daje piechocie +6 do WB.
        en: A wall counts as a wood does, giving infantry +6 to WB.
    - rule: modyfikatory-morale
      text:
        pl: Mur liczy się jak las i daje piechocie +6 do morale.
        en: A wall counts as a wood does, giving infantry +6 to morale.
  note:
    pl: Errata nie wskazuje, która wartość ma pierwszeństwo. Ustalcie to przed bitwą.
    en: The errata does not say which value prevails. Agree on it before the battle.

- id: strumien-przeciw-szarzy
  title: { pl: Premia za strumień przeciw szarży, en: The bonus for a stream against a charge }
  readings:
    - rule: modyfikatory-morale
      text:
        pl: Piechota za strumieniem ma przeciw szarży +6 do morale.
        en: Infantry behind a stream has +6 to morale against a charge.
    - rule: modyfikatory-wartosci-bojowej
      text:
        pl: Wśród terenów, które podnoszą WB przeciw szarży, strumienia nie ma.
        en: A stream is not among the terrain that raises WB against a charge.
    - rule: szarza-kawalerii
      text:
        pl: Przepis o szarży daje +6 tylko za las i teren zabudowany, a strumienia nie wymienia.
        en: The charge rule gives +6 only for woods and built-up areas, and does not name streams.
  note:
    pl: Według dosłownego brzmienia +6 za strumień dotyczy tylko morale. Ustalcie przed bitwą, czy także WB.
    en: As printed, the +6 for a stream applies to morale alone. Agree before the battle whether it applies to WB too.

- id: kto-dostaje-premie-przeciw-szarzy
  title: { pl: Kto dostaje premię przeciw szarży, en: Who gets the bonus against a charge }
  readings:
    - rule: szarza-kawalerii
      text:
        pl: Premię +4 lub +6 za teren dostaje zarówno piechota, jak i artyleria.
        en: Both infantry and artillery get the +4 or +6 for terrain.
    - rule: modyfikatory-wartosci-bojowej
      text:
        pl: Przy premii +4 lub +6 do WB wymieniona jest tylko piechota.
        en: Only infantry is named for the +4 or +6 to WB.
    - rule: modyfikatory-morale
      text:
        pl: Przy premii +4 lub +6 do morale wymieniona jest tylko piechota.
        en: Only infantry is named for the +4 or +6 to morale.
  note:
    pl: Piechota ma premię w każdym odczytaniu. Ustalcie przed bitwą, czy ma ją też artyleria.
    en: Infantry has the bonus on every reading. Agree before the battle whether artillery has it too.

- id: warunek-niewoli
  title: { pl: Kiedy generałowi grozi niewola, en: When a general can be captured }
  readings:
    - rule: general-w-niewoli
      text:
        pl: Wystarczy jeden z dwóch warunków. Generał stoi ponad 3 cale od swoich jednostek lub jest poza własną podstawą operacyjną.
        en: Either of two conditions is enough. The general is more than 3 inches from his units, or he is off his own base of operations.
    - rule: general-w-niewoli
      text:
        pl: Na własnej podstawie operacyjnej generał jest bezpieczny, więc sama odległość od jednostek nie wystarcza.
        en: A general on his own base of operations is safe, so distance from his units is not enough by itself.
  note:
    pl: Zapewne zamiast „lub” miało być „i”, czyli oba warunki muszą zajść naraz.
    en: The “or” was probably meant as “and”, so that both conditions must hold at once.

- id: odstep-generala
  title: { pl: Generał dokładnie 3 cale od wroga, en: A general exactly 3 inches from the enemy }
  readings:
    - rule: odstep-generala-od-wroga
      text:
        pl: Odległość równa 3 calom jest już zabroniona, więc generał musi stać dalej.
        en: A distance of exactly 3 inches is already forbidden, so the general must stand further off.
    - rule: general-w-niewoli
      text:
        pl: Po próbie pojmania generała odsuwa się od wroga na równe 3 cale.
        en: After a capture attempt the general is moved exactly 3 inches from the enemy.
  note:
    pl: Errata tego nie rozstrzyga. Najprościej umówić się, że generał staje tuż za granicą 3 cali.
    en: The errata does not settle this. The simplest agreement is to place the general just beyond 3 inches.

- id: zakres-przerzutu
  title: { pl: Ile kostek obejmuje przerzut i jak często, en: "How many dice a reroll covers, and how often" }
  readings:
    - rule: przerzut-i-powtorzenie
      text:
        pl: Przerzut obejmuje każdą kostkę, która nie dała sukcesu.
        en: A reroll covers every die that failed.
    - rule: limit-przerzutow
      text:
        pl: Przerzut, także ten za status weteranów lub elity, przysługuje raz w danej walce lub ostrzale.
        en: A reroll, including one for veteran or elite status, is allowed once per combat or shooting.
    - rule: przerzuty-weteranow-i-elity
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
    - rule: modyfikatory-morale
      text:
        pl: Zwykłe +1 wymaga obu naraz.
        en: The ordinary +1 needs both at once.
    - rule: szarza-kawalerii
      text:
        pl: Przeciw szarży wystarcza jedno z dwojga.
        en: Against a charge, either one is enough.
  note:
    pl: Zapewne i przy +1 wystarcza jedno. Ustalcie to przed bitwą.
    en: Either is probably enough for the +1 too. Agree on it before the battle.

- id: premia-za-atak-na-artylerie
  title:
    pl: Kiedy działa premia za atak na artylerię
    en: When the bonus for attacking artillery counts
  readings:
    - rule: modyfikatory-morale
      text:
        pl: Premia +1 lub +2 stoi wśród modyfikatorów morale w walce, bez wzmianki o ostrzale.
        en: The +1 or +2 is listed among the morale modifiers in combat, with no mention of the guns’ fire.
    - rule: atak-na-artylerie
      text:
        pl: Premię +1 lub +2 atakujący dostaje przeciw ostrzałowi, którym artyleria odpowiada na atak.
        en: The attacker gets the +1 or +2 against the fire with which the artillery meets the attack.
  note:
    pl: Przeciw temu ostrzałowi premia działa w obu odczytaniach. Ustalcie przed bitwą, czy także w dalszej walce.
    en: It counts against that fire on both readings. Agree before the battle whether it also counts in the rest of the combat.

- id: ruch-wymuszony-rozkazem
  title:
    pl: Ruch wymuszony po zdanym czy niezdanym rozkazie
    en: A forced move after a passed or a failed order
  readings:
    - rule: maksymalny-ruch
      text:
        pl: Górna granica ruchu nie obejmuje ruchu wymuszonego tym, że generał zdał rozkaz.
        en: The cap on movement does not cover a move forced by a general passing his order.
    - rule: ruch-wymuszony
      text:
        pl: Ruch wymuszony następuje wtedy, gdy generał rozkazu nie zdał.
        en: A forced move comes when the general has failed his order.
  note:
    pl: W przepisie o górnej granicy ruchu zapewne zgubiło się „nie”.
    en: The rule on the movement cap has probably dropped a “not”.

- id: numer-poprzedniej-erraty
  title:
    pl: Numer poprzedniej erraty
    en: The number of the previous errata
  readings:
    - rule: atak-konno-lub-pieszo
      text:
        pl: Zniesiony przepis o ataku kawalerii pochodzi z „erraty 1.1”.
        en: The repealed rule on cavalry attacks comes from “errata 1.1”.
    - rule: atak-konno-lub-pieszo
      text:
        pl: Według wstępu poprzednia errata to 1.0, a numer 1.1 nosił podręcznik, który ją zawierał.
        en: By the introduction, the previous errata was 1.0, and 1.1 was the rulebook that included it.
  note:
    pl: Na grę to nie wpływa, bo przepis jest zniesiony w obu odczytaniach.
    en: This does not affect play, since the rule is repealed on both readings.

- id: odsylacz-do-strefy-kontroli
  title:
    pl: Odsyłacz do strefy kontroli
    en: The reference to the zone of control
  readings:
    - rule: podejscie-do-wroga
      text:
        pl: Przepis o zbliżaniu się do wroga odsyła do punktu 3.5.
        en: The rule on closing with the enemy refers to section 3.5.
    - rule: strefa-kontroli
      text:
        pl: Odstęp od wroga określa punkt 3.7, a punkt 3.5 dotyczy weteranów i elity.
        en: Section 3.7 sets the distance from the enemy, while section 3.5 is about veterans and elite.
  note:
    pl: To zapewne pomyłka w numerze. Na grę nie wpływa.
    en: The number is probably a slip. It does not affect play.
