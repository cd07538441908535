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
