/** Pages of an invented rulebook. A line opens with `# ` for a heading and `|` for a table's row; `*` marks bold words. */
export const POLISH_PAGES = {
  marching: `# 4. Ruch oddziałów
W fazie ruchu gracz aktywuje kolejno swoje oddziały, zaczynając od tych, które stoją najbliżej dowódcy. Każdy oddział może przemieścić się tylko raz, a po zakończeniu marszu wolno mu jeszcze wykonać zwrot o 45 stopni. Odległość mierzy się od środka przedniej krawędzi podstawki.
# 4.1 Marsz i bieg
*Piechota* maszeruje o 12 cm, a biegnie o 18 cm. Po biegu żołnierze są zmęczeni i do końca tury strzelają z modyfikatorem -1. Jeżeli oddział biegł także w poprzedniej turze, musi zdać test wytrzymałości, rzucając 2K6.
*Jazda* porusza się stępem o 16 cm albo galopem o 30 cm. Galop jest dozwolony wyłącznie w otwartym terenie, więc źle wybrana droga często opóźnia szarżę o całą turę (patrz 6.3).
# 4.2 Trudny teren
Lasy, bagna i zabudowania spowalniają każdego, kto próbuje przez nie przejść. Koszt ruchu oraz premię za osłonę podaje tabela.
|Teren|Piechota|Jazda|Osłona
|Łąka|1|1|0
|Gęsty las|2|4|+2
|Wzgórze|2|3|+1
|Bród|3|2|-1
|Wieś|1|5|+3
Działa nie mogą wjechać do lasu ani na bagno. Przez rzekę przeprawiają się tylko po moście, przy czym obsługa traci wtedy połowę pozostałego ruchu, zaokrąglając w górę.
# 4.3 Przenikanie
Własne oddziały mogą przechodzić przez siebie nawzajem, o ile żaden z nich nie jest związany walką. Gdy ruch kończy się wewnątrz innego szyku, należy cofnąć przechodzących na ostatnie wolne miejsce. Harcownicy nigdy nie blokują drogi i sami nie są blokowani.
Oddział, który zbliży się do wroga na mniej niż 5 cm, natychmiast się zatrzymuje. Przeciwnik może wówczas ogłosić ostrzał obronny, chyba że wcześniej zużył już wszystkie znaczniki amunicji.
# 4.4 Odwrót
Dobrowolny odwrót wymaga rozkazu. Żołnierze cofają się twarzą do nieprzyjaciela z połową zwykłej szybkości, omijając przeszkody najkrótszą drogą. Kto opuści stół, nie wraca już do bitwy, lecz nie liczy się jako zniszczony przy ustalaniu zwycięzcy.`,
  siege: `# 9. Oblężenie twierdzy
Oblężenie trwa najwyżej 14 dni, a każdy dzień dzieli się na świt, południe i zmierzch. Napastnik wygrywa, gdy zajmie dziedziniec albo zmusi załogę do kapitulacji. Obrońcy wystarczy doczekać odsieczy, której nadejście określa się potajemnie przed grą.
# 9.1 Zapasy żywności
O świcie załoga zużywa 1 worek mąki na każde 20 osób. Kiedy spichlerz opustoszeje, morale spada o 2 punkty dziennie. Książę może zarządzić głodowe racje: zapasów starcza wtedy na dłużej, ale ranni przestają wracać do zdrowia.
*Studnia* daje dość wody dla wszystkich, dopóki nie zostanie zatruta. Szpieg, który spędzi przy niej noc, osiąga cel przy wyniku 5 lub 6.
# 9.2 Machiny i wyłomy
Budowa machiny zajmuje cieślom tyle dni, ile wskazuje zestawienie. Gotową machinę ustawia się poza zasięgiem łuczników, czyli co najmniej 60 cm od blanków.
|Machina|Budowa|Siła|Załoga
|Taran|2|7|12
|Wieża|6|0|25
|Katapulta|4|9|8
|Drabiny|1|0|3
Mur wytrzymuje 40 punktów uszkodzeń, a brama tylko 15. Po przekroczeniu tej wartości powstaje wyłom szerokości jednej podstawki. Gruz uważa się za przeszkodę, której nie sforsuje żaden jeździec.
# 9.3 Wycieczka
*Nocą* obrońca ma prawo wyprowadzić furtą niewielką drużynę, żeby podpalić obóz lub zagwoździć działa. Straże zauważą ją, jeśli suma oczek przewyższy liczbę pochodni zgaszonych przez deszcz. Schwytanych jeńców można później wymienić, płacąc po 10 złotych za głowę.
# 9.4 Układy
Raz dziennie każda strona może wysłać posła. Warunki spisuje się na kartce i odtąd obowiązują obu graczy; złamanie przysięgi kosztuje 3 punkty sławy oraz życzliwość sąsiadów w następnej kampanii.`,
} as const;
