<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Built with Qt {qt} and Python {python}.</source>
      <translation>Creado con Qt {qt} y Python {python}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>El motor de resolución está compilado.</translation>
    </message>
    <message>
      <source>The solver is not compiled, so the coach is slower.</source>
      <translation>El motor de resolución no está compilado, así que el entrenador es más lento.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>No se puede leer el archivo {file} ({reason}).</translation>
    </message>
    <message>
      <source>About SolonQt</source>
      <translation>Acerca de SolonQt</translation>
    </message>
    <message>
      <source>Solitaire, with keyboard play and an exact solver as your coach. SolonQt is free software, and it never goes online.</source>
      <translation>Solitarios que se pueden jugar con el teclado, con un motor de resolución exacto como entrenador. SolonQt es software libre y nunca se conecta a internet.</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and await native readers. To correct one, follow docs/translating.md in SolonQt's source code.</source>
      <translation>Las traducciones las hizo un modelo de lenguaje y falta que las revisen hablantes nativos. Para corregir alguna, sigue los pasos de docs/translating.md en el código fuente de SolonQt.</translation>
    </message>
    <message>
      <source>&amp;Licences:</source>
      <translation>&amp;Licencias:</translation>
    </message>
    <message>
      <source>Licence text</source>
      <translation>Texto de la licencia</translation>
    </message>
  </context>
  <context>
    <name>AccessibleTable</name>
    <message>
      <source>Piles</source>
      <translation>Montones</translation>
    </message>
  </context>
  <context>
    <name>Appearance</name>
    <message>
      <source>The cards are as large as this game allows in this window.</source>
      <translation>Las cartas ya tienen el mayor tamaño que permite este juego en esta ventana.</translation>
    </message>
    <message>
      <source>The cards are as small as they can be.</source>
      <translation>Las cartas ya tienen el tamaño mínimo.</translation>
    </message>
    <message>
      <source>Card size: {percentage}</source>
      <translation>Tamaño de las cartas: {percentage}</translation>
    </message>
  </context>
  <context>
    <name>AppearanceDialog</name>
    <message>
      <source>The deck's own</source>
      <extracomment>The back that came with the chosen deck.</extracomment>
      <translation>El de la baraja</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Tu imagen</translation>
    </message>
    <message>
      <source>Choose Any File of the Deck</source>
      <translation>Elegir cualquier archivo de la baraja</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Elegir una imagen</translation>
    </message>
    <message>
      <source>Drawing the cards...</source>
      <translation>Dibujando las cartas...</translation>
    </message>
    <message>
      <source>Reading the picture...</source>
      <translation>Leyendo la imagen...</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Cartas y mesa</translation>
    </message>
    <message>
      <source>&amp;Faces</source>
      <extracomment>A tab: the fronts of the cards.</extracomment>
      <translation>&amp;Caras</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>Caras de las cartas</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>Letra &amp;grande</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>Valores y palos grandes en lugar de los símbolos y las figuras</translation>
    </message>
    <message>
      <source>Four &amp;colours</source>
      <translation>C&amp;uatro colores</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>Cada palo tiene su color: dos cálidos y dos oscuros</translation>
    </message>
    <message>
      <source>&amp;Add a Deck...</source>
      <translation>&amp;Añadir una baraja...</translation>
    </message>
    <message>
      <source>A deck of KDE, Aisleriot or PySolFC, or a folder of 52 pictures</source>
      <translation>Una baraja de KDE, Aisleriot o PySolFC, o una carpeta con 52 imágenes</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>&amp;Quitar</translation>
    </message>
    <message>
      <source>Take a deck that you added off this list; its files stay</source>
      <translation>Quita de esta lista una baraja que añadiste; sus archivos se conservan</translation>
    </message>
    <message>
      <source>&amp;Backs</source>
      <extracomment>A tab: the backs of the cards.</extracomment>
      <translation>&amp;Reversos</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Reverso de las cartas</translation>
    </message>
    <message>
      <source>Choose a &amp;Picture...</source>
      <translation>Elegir una &amp;imagen...</translation>
    </message>
    <message>
      <source>Put a picture of your own on the backs of the cards</source>
      <translation>Pone una imagen tuya en el reverso de las cartas</translation>
    </message>
    <message>
      <source>&amp;Tables</source>
      <extracomment>A tab: what the cards lie on.</extracomment>
      <translation>&amp;Mesas</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Play on a picture of your own</source>
      <translation>Juega sobre una imagen tuya</translation>
    </message>
    <message>
      <source>&amp;Winning</source>
      <extracomment>A tab: how a win is celebrated.</extracomment>
      <translation>Vic&amp;toria</translation>
    </message>
    <message>
      <source>Celebration of a win</source>
      <translation>Celebración de la victoria</translation>
    </message>
    <message>
      <source>A win is not celebrated while Animation is Off in the View menu.</source>
      <translation>Las victorias no se celebran mientras la animación esté desactivada en el menú Ver.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Sonido</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Volumen:</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
  </context>
  <context>
    <name>Awards</name>
    <message>
      <source>First Win</source>
      <extracomment>The name of an award, and what earns it. A name may be translated freely.</extracomment>
      <translation>Primera victoria</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gana una partida.</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>De la casa</translation>
    </message>
    <message>
      <source>Win 50 games.</source>
      <translation>Gana 50 partidas.</translation>
    </message>
    <message>
      <source>Veteran</source>
      <translation>Vieja guardia</translation>
    </message>
    <message>
      <source>Win 500 games.</source>
      <translation>Gana 500 partidas.</translation>
    </message>
    <message>
      <source>Hat Trick</source>
      <translation>Triplete</translation>
    </message>
    <message>
      <source>Win three deals of one game in a row.</source>
      <translation>Gana tres repartos seguidos de un mismo juego.</translation>
    </message>
    <message>
      <source>Unstoppable</source>
      <translation>Imparable</translation>
    </message>
    <message>
      <source>Win ten deals of one game in a row.</source>
      <translation>Gana diez repartos seguidos de un mismo juego.</translation>
    </message>
    <message>
      <source>On Your Own</source>
      <translation>Por tu cuenta</translation>
    </message>
    <message>
      <source>Win without Undo or the coach.</source>
      <translation>Gana sin deshacer y sin el entrenador.</translation>
    </message>
    <message>
      <source>Second Wind</source>
      <translation>La revancha</translation>
    </message>
    <message>
      <source>Win the deal that you have just lost.</source>
      <translation>Gana el reparto que acabas de perder.</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>Nuevos horizontes</translation>
    </message>
    <message>
      <source>Win ten different games.</source>
      <translation>Gana en diez juegos distintos.</translation>
    </message>
    <message>
      <source>Family Album</source>
      <translation>Álbum familiar</translation>
    </message>
    <message>
      <source>Win a game of every family.</source>
      <translation>Gana en un juego de cada familia.</translation>
    </message>
    <message>
      <source>Grand Tour</source>
      <translation>Vuelta al mundo</translation>
    </message>
    <message>
      <source>Win 34 different games.</source>
      <translation>Gana en 34 juegos distintos.</translation>
    </message>
    <message>
      <source>Prospector</source>
      <translation>Pepita de oro</translation>
    </message>
    <message>
      <source>Win Klondike with Draw 3 ten times.</source>
      <translation>Gana diez veces en Klondike con Robar 3.</translation>
    </message>
    <message>
      <source>Gold Rush</source>
      <translation>Fiebre del oro</translation>
    </message>
    <message>
      <source>Win Klondike in under three minutes.</source>
      <translation>Gana en Klondike en menos de tres minutos.</translation>
    </message>
    <message>
      <source>Beat the House</source>
      <translation>Saltar la banca</translation>
    </message>
    <message>
      <source>End a Vegas deal with a profit.</source>
      <translation>Termina un reparto Vegas con ganancias.</translation>
    </message>
    <message>
      <source>Casino Regular</source>
      <translation>Habitual del casino</translation>
    </message>
    <message>
      <source>Win Canfield five times.</source>
      <translation>Gana cinco veces en Canfield.</translation>
    </message>
    <message>
      <source>Clear Head</source>
      <translation>Mente despejada</translation>
    </message>
    <message>
      <source>Win FreeCell ten times without Undo or the coach.</source>
      <translation>Gana diez veces en Carta Blanca sin deshacer y sin el entrenador.</translation>
    </message>
    <message>
      <source>Web Spinner</source>
      <translation>Telaraña</translation>
    </message>
    <message>
      <source>Win Spider with two suits or more.</source>
      <translation>Gana en Spider con dos palos o más.</translation>
    </message>
    <message>
      <source>Black Widow</source>
      <translation>Viuda negra</translation>
    </message>
    <message>
      <source>Win Spider with four suits.</source>
      <translation>Gana en Spider con cuatro palos.</translation>
    </message>
    <message>
      <source>Eagle</source>
      <translation>Eagle</translation>
    </message>
    <message>
      <source>Clear a hole of Golf with three cards to spare.</source>
      <translation>Completa un hoyo de Golf con tres cartas de sobra.</translation>
    </message>
    <message>
      <source>Open Sesame</source>
      <translation>Ábrete, sésamo</translation>
    </message>
    <message>
      <source>Win Forty Thieves.</source>
      <translation>Gana en Cuarenta ladrones.</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>Estudiante</translation>
    </message>
    <message>
      <source>Review a finished game.</source>
      <translation>Analiza una partida terminada.</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Impecable</translation>
    </message>
    <message>
      <source>Get a review with no mistake, and an accuracy of 80 or more.</source>
      <translation>Logra un análisis sin errores y con una precisión de 80 o más.</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Rompecabezas</translation>
    </message>
    <message>
      <source>Solve the puzzles of ten days.</source>
      <translation>Resuelve los ejercicios de diez días.</translation>
    </message>
    <message>
      <source>Early Bird</source>
      <translation>Al que madruga</translation>
    </message>
    <message>
      <source>Win a Daily Deal.</source>
      <translation>Gana un Reparto del día.</translation>
    </message>
    <message>
      <source>Clean Sweep</source>
      <translation>Pleno</translation>
    </message>
    <message>
      <source>Win all six deals of a day.</source>
      <translation>Gana los seis repartos de un día.</translation>
    </message>
    <message>
      <source>Triple Crown</source>
      <translation>Triple corona</translation>
    </message>
    <message>
      <source>Meet all three goals of a day.</source>
      <translation>Cumple los tres objetivos de un día.</translation>
    </message>
    <message>
      <source>Goal Getter</source>
      <translation>En el blanco</translation>
    </message>
    <message>
      <source>Meet 25 goals.</source>
      <translation>Cumple 25 objetivos.</translation>
    </message>
    <message>
      <source>Full Week</source>
      <translation>Semana completa</translation>
    </message>
    <message>
      <source>Win seven days in a row.</source>
      <translation>Gana siete días seguidos.</translation>
    </message>
    <message>
      <source>Golden Month</source>
      <translation>Mes dorado</translation>
    </message>
    <message>
      <source>Earn a month's gold medal.</source>
      <translation>Consigue la medalla de oro de un mes.</translation>
    </message>
    <message>
      <source>Detective</source>
      <translation>Detective</translation>
    </message>
    <message>
      <source>Solve a Monthly Mystery.</source>
      <translation>Resuelve un Misterio del mes.</translation>
    </message>
    <message>
      <source>Second Envelope</source>
      <translation>Segundo sobre</translation>
    </message>
    <message>
      <source>Solve an Extra Mystery.</source>
      <translation>Resuelve un Misterio extra.</translation>
    </message>
  </context>
  <context>
    <name>AwardsDialog</name>
    <message>
      <source>You have earned {earned} of {count}. Past games count too.</source>
      <translation>Has conseguido {earned} de {count}. Las partidas anteriores también cuentan.</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Logros</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Leyendo...</translation>
    </message>
    <message>
      <source>The awards that you earn are shown on your Report Card.</source>
      <translation>Los logros que consigas aparecerán en tu boletín.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
  </context>
  <context>
    <name>Card backs</name>
    <message>
      <source>Blue lattice</source>
      <translation>Celosía azul</translation>
    </message>
    <message>
      <source>Red lattice</source>
      <translation>Celosía roja</translation>
    </message>
    <message>
      <source>Sunburst</source>
      <translation>Rayos de sol</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>Olas</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Búho</translation>
    </message>
    <message>
      <source>Garden</source>
      <translation>Jardín</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Noche</translation>
    </message>
    <message>
      <source>Deco</source>
      <extracomment>Art deco.</extracomment>
      <translation>Art déco</translation>
    </message>
  </context>
  <context>
    <name>Card faces</name>
    <message>
      <source>Classic</source>
      <translation>Clásica</translation>
    </message>
    <message>
      <source>Modern</source>
      <translation>Moderna</translation>
    </message>
  </context>
  <context>
    <name>Cards</name>
    <message>
      <source>other {card}</source>
      <extracomment>The twin of a card just named: "the other ten of spades". Pass each form on to {card}.</extracomment>
      <translation>{card:otro}|el={card:otro}|al={card:alotro}</translation>
    </message>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>as|el=el as|al=al as|otro=el otro as|alotro=al otro as</translation>
    </message>
    <message>
      <source>two</source>
      <translation>dos|el=el dos|al=al dos|otro=el otro dos|alotro=al otro dos</translation>
    </message>
    <message>
      <source>three</source>
      <translation>tres|el=el tres|al=al tres|otro=el otro tres|alotro=al otro tres</translation>
    </message>
    <message>
      <source>four</source>
      <translation>cuatro|el=el cuatro|al=al cuatro|otro=el otro cuatro|alotro=al otro cuatro</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinco|el=el cinco|al=al cinco|otro=el otro cinco|alotro=al otro cinco</translation>
    </message>
    <message>
      <source>six</source>
      <translation>seis|el=el seis|al=al seis|otro=el otro seis|alotro=al otro seis</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>siete|el=el siete|al=al siete|otro=el otro siete|alotro=al otro siete</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>ocho|el=el ocho|al=al ocho|otro=el otro ocho|alotro=al otro ocho</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>nueve|el=el nueve|al=al nueve|otro=el otro nueve|alotro=al otro nueve</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>diez|el=el diez|al=al diez|otro=el otro diez|alotro=al otro diez</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>jota|el=la jota|al=a la jota|otro=la otra jota|alotro=a la otra jota</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>reina|el=la reina|al=a la reina|otro=la otra reina|alotro=a la otra reina</translation>
    </message>
    <message>
      <source>king</source>
      <translation>rey|el=el rey|al=al rey|otro=el otro rey|alotro=al otro rey</translation>
    </message>
    <message>
      <source>clubs</source>
      <extracomment>The suits, as they stand in the name of a card.</extracomment>
      <translation>tréboles</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>diamantes</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>corazones</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>picas</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <extracomment>A card, with no article. Sentences pick its forms as {card:form}. {rank} is such as "queen". {suit} is such as "hearts".</extracomment>
      <translation>{rank} de {suit}|el={rank:el} de {suit}|al={rank:al} de {suit}|otro={rank:otro} de {suit}|alotro={rank:alotro} de {suit}</translation>
    </message>
  </context>
  <context>
    <name>Celebrations</name>
    <message>
      <source>Bouncing cards</source>
      <translation>Cartas que rebotan</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Fuegos artificiales</translation>
    </message>
    <message>
      <source>Dancing cards</source>
      <translation>Cartas que bailan</translation>
    </message>
    <message>
      <source>Confetti</source>
      <translation>Confeti</translation>
    </message>
    <message>
      <source>Surprise me</source>
      <extracomment>Any of the celebrations, by chance.</extracomment>
      <translation>Sorpréndeme</translation>
    </message>
  </context>
  <context>
    <name>Certificate</name>
    <message>
      <source>has the first win still to come</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>tiene por delante su primera victoria</translation>
    </message>
    <message numerus="yes">
      <source>has won %n game(s) of solitaire</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>
        <numerusform>ha ganado %n partida de solitario</numerusform>
        <numerusform>ha ganado %n partidas de solitario</numerusform>
      </translation>
    </message>
    <message>
      <source>A trophy for every day of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Trofeo por ganar todos los días de {month}</translation>
    </message>
    <message>
      <source>Issued by SolonQt on {date}</source>
      <extracomment>{date} is a date.</extracomment>
      <translation>Expedido por SolonQt el {date}</translation>
    </message>
    <message>
      <source>Report Card</source>
      <translation>Boletín</translation>
    </message>
    <message numerus="yes">
      <source>win(s)</source>
      <extracomment>On a seal, under the number of games won.</extracomment>
      <translation>
        <numerusform>victoria</numerusform>
        <numerusform>victorias</numerusform>
      </translation>
    </message>
    <message>
      <source>SOLONQT SOLITAIRE</source>
      <translation>SOLITARIO SOLONQT</translation>
    </message>
    <message>
      <source>This is to certify that</source>
      <extracomment>The player's name follows on its own line, and then "has won 3 games of solitaire".</extracomment>
      <translation>Se certifica que</translation>
    </message>
    <message>
      <source>AWARDS</source>
      <translation>LOGROS</translation>
    </message>
    <message>
      <source>WINS</source>
      <translation>VICTORIAS</translation>
    </message>
    <message numerus="yes">
      <source>%n other game(s)</source>
      <extracomment>The last row of a table of games, with the wins of those that do not fit.</extracomment>
      <translation>
        <numerusform>%n juego más</numerusform>
        <numerusform>%n juegos más</numerusform>
      </translation>
    </message>
    <message>
      <source>Won</source>
      <extracomment>Narrow columns of numbers. "No help" counts the wins without help.</extracomment>
      <translation>Ganadas</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>Sin ayuda</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Mejor tiempo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Menos jugadas</translation>
    </message>
    <message numerus="yes">
      <source>Latest of %n secret word(s)</source>
      <translation>
        <numerusform>%n palabra secreta: la última</numerusform>
        <numerusform>Las últimas de %n palabras secretas</numerusform>
      </translation>
    </message>
    <message>
      <source>SECRET WORDS</source>
      <translation>PALABRAS SECRETAS</translation>
    </message>
    <message>
      <source>Every win reveals a word to be written here.</source>
      <translation>Cada victoria revela una palabra que se anota aquí.</translation>
    </message>
    <message>
      <source>DAILY CHALLENGES</source>
      <translation>DESAFÍOS DIARIOS</translation>
    </message>
    <message>
      <source>Win ten days of a month for a medal.</source>
      <translation>Gana diez días de un mes para obtener una medalla.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Medals and trophies that do not fit.</extracomment>
      <translation>
        <numerusform>y %n más</numerusform>
        <numerusform>y %n más</numerusform>
      </translation>
    </message>
    <message>
      <source>Days won: {days}, streak: {streak}, best streak: {best}</source>
      <translation>Días ganados: {days}, racha: {streak}, mejor racha: {best}</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Página {page} de {pages}</translation>
    </message>
    <message>
      <source>Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Misterio de {month}</translation>
    </message>
    <message>
      <source>Extra Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Misterio extra de {month}</translation>
    </message>
  </context>
  <context>
    <name>ChanceGraph</name>
    <message>
      <source>Chances, move by move</source>
      <translation>Probabilidades, jugada a jugada</translation>
    </message>
  </context>
  <context>
    <name>Coach</name>
    <message>
      <source>{title}: {text}</source>
      <extracomment>A heading and what follows it, such as "Better move: Draw twice." {text} is text that is quoted or shown as it is.</extracomment>
      <translation>{title}: {text}</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A heading over a rule of thumb that a mistake broke, such as "Keep cells free".</extracomment>
      <translation>Buen hábito</translation>
    </message>
    <message>
      <source>{move} ({count} times)</source>
      <extracomment>A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more. {move} is a move.</extracomment>
      <translation>{move} ({count} veces)</translation>
    </message>
    <message>
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>El entrenador tuvo un error y no puede responder. Los detalles están en errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>El entrenador no lo sabe: esta posición es demasiado difícil de resolver.</translation>
    </message>
  </context>
  <context>
    <name>Coach pane</name>
    <message>
      <source>That would lose the game.</source>
      <translation>Así perderías la partida.</translation>
    </message>
    <message>
      <source>The game can still be won after that.</source>
      <translation>Después aún se puede ganar la partida.</translation>
    </message>
    <message>
      <source>That gains nothing by itself.</source>
      <translation>Por sí sola, esa jugada no aporta nada.</translation>
    </message>
    <message>
      <source>The game is won.</source>
      <translation>La partida está ganada.</translation>
    </message>
    <message>
      <source>The coach finds nothing that could still win.</source>
      <translation>El entrenador no encuentra ya ninguna forma de ganar.</translation>
    </message>
    <message>
      <source>With the best play, this game is won.</source>
      <translation>Con las mejores jugadas, esta partida está ganada.</translation>
    </message>
    <message>
      <source>This move looks best.</source>
      <translation>Esta jugada parece la mejor.</translation>
    </message>
    <message>
      <source>These moves look best, in this order.</source>
      <translation>Estas jugadas parecen las mejores, en este orden.</translation>
    </message>
    <message>
      <source>The chance of winning is about {percent}%.</source>
      <translation>La probabilidad de ganar ronda el {percent} %.</translation>
    </message>
  </context>
  <context>
    <name>CoachMenu</name>
    <message>
      <source>Show a good move, and why</source>
      <translation>Muestra una buena jugada y su motivo</translation>
    </message>
    <message>
      <source>Ask the coach whether this position can be won</source>
      <translation>Pregunta al entrenador si esta posición se puede ganar</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees only what you have seen</source>
      <translation>Muestra una buena jugada y su motivo, según el entrenador que solo ve lo que tú has visto</translation>
    </message>
    <message>
      <source>Sees only what you have seen</source>
      <extracomment>A heading in the Coach menu, over the commands of the fair coach.</extracomment>
      <translation>Solo ve lo que tú has visto</translation>
    </message>
    <message>
      <source>Sees every card, even face down</source>
      <extracomment>A heading in the Coach menu, over the commands of the all-seeing coach.</extracomment>
      <translation>Ve todas las cartas, incluso boca abajo</translation>
    </message>
  </context>
  <context>
    <name>CoachPane</name>
    <message>
      <source>The coach is thinking...</source>
      <translation>El entrenador está pensando...</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>La partida está en pausa.</translation>
    </message>
    <message>
      <source>Fair Coach</source>
      <extracomment>The coach who looks at no hidden card.</extracomment>
      <translation>Entrenador honesto</translation>
    </message>
    <message>
      <source>Point at a move to see it, or double-click to play it. This coach sees only the cards that you have seen.</source>
      <translation>Señala una jugada para verla o haz doble clic para jugarla. Este entrenador solo ve las cartas que tú has visto.</translation>
    </message>
  </context>
  <context>
    <name>CoachVoice</name>
    <message>
      <source>Let the coach play this game out? It will not be your win.</source>
      <translation>¿Quieres que el entrenador termine esta partida? La victoria no será tuya.</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>El entrenador está pensando...</translation>
    </message>
    <message>
      <source>The coach is playing. Press any key or click to stop.</source>
      <translation>El entrenador está jugando. Pulsa una tecla o haz clic para detenerlo.</translation>
    </message>
    <message>
      <source>Habit:
{habit}</source>
      <extracomment>A button on a hint, which opens the manual. {habit} is a title: "Build in suit".</extracomment>
      <translation>Buen hábito:
{habit}</translation>
    </message>
    <message>
      <source>Habit: {habit}. {key} shows an example.</source>
      <extracomment>Spoken after a hint. {key} is "Shift+F1".</extracomment>
      <translation>Buen hábito: {habit}. {key} muestra un ejemplo.</translation>
    </message>
    <message>
      <source>Keys: {keys}.</source>
      <extracomment>Spoken after a hint. {keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Teclas: {keys}.</translation>
    </message>
    <message>
      <source>Yes, this game can still be won.</source>
      <translation>Sí, esta partida aún se puede ganar.</translation>
    </message>
    <message>
      <source>No, this game can no longer be won.</source>
      <translation>No, esta partida ya no se puede ganar.</translation>
    </message>
    <message>
      <source>This deal could never be won.</source>
      <translation>Este reparto era imposible de ganar desde el principio.</translation>
    </message>
    <message>
      <source>Back at move {number}, the last position proved winnable.</source>
      <translation>De vuelta en la jugada {number}, la última posición comprobada como ganable.</translation>
    </message>
    <message>
      <source>The coach could not prove any earlier position winnable.</source>
      <translation>El entrenador no pudo demostrar que alguna posición anterior fuera ganable.</translation>
    </message>
  </context>
  <context>
    <name>Columns</name>
    <message>
      <source>Mystery</source>
      <translation>Misterio</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Deal</source>
      <extracomment>The deal's number.</extracomment>
      <translation>Reparto</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Secret Word</source>
      <translation>Palabra secreta</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Help</source>
      <extracomment>A column that says whether Undo or the coach helped. Not the Help menu.</extracomment>
      <translation>Ayuda</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <extracomment>{month} is the month's name as it stands alone.</extracomment>
      <translation>{month} de {year}</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Todas las reglas</translation>
    </message>
    <message>
      <source>Finished by coach</source>
      <translation>La terminó el entrenador</translation>
    </message>
    <message>
      <source>Played</source>
      <extracomment>The result of a hole of Golf that was not cleared.</extracomment>
      <translation>Jugado</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdida</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Ganada</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Entrenador</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>The aid that was used: a noun.</extracomment>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo, coach</source>
      <translation>Deshacer, entrenador</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>No quedan jugadas.</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>Esta partida ya no se puede ganar.</translation>
    </message>
    <message>
      <source>Par is {par}.</source>
      <translation>El par es {par}.</translation>
    </message>
    <message>
      <source>Finish Round</source>
      <translation>Terminar ronda</translation>
    </message>
    <message>
      <source>Next Hole</source>
      <translation>Siguiente hoyo</translation>
    </message>
    <message>
      <source>U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.</source>
      <translation>U deshace, F7 retrocede, Ctrl+R reinicia, F2 reparte.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Deshace la última jugada</translation>
    </message>
    <message>
      <source>Rewind</source>
      <extracomment>A button.</extracomment>
      <translation>Retroceder</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Vuelve a la última posición desde la que se puede ganar</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analizar</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Repasa esta partida con el entrenador</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>A button: start this deal again.</extracomment>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Vuelve a jugar las mismas cartas desde el principio</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Nuevo reparto</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Reparte cartas nuevas, con las mismas opciones</translation>
    </message>
  </context>
  <context>
    <name>DealTile</name>
    <message>
      <source>Daily Deal</source>
      <translation>Reparto del día</translation>
    </message>
  </context>
  <context>
    <name>Decks</name>
    <message>
      <source>Pictures</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Any file of a deck</source>
      <translation>Cualquier archivo de una baraja</translation>
    </message>
    <message>
      <source>{file} is no longer there.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} ya no existe.</translation>
    </message>
    <message>
      <source>{file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>No se puede leer {file} ({reason}).</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not a picture.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>El archivo {file} está dañado o no es una imagen.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit} MB.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} ocupa más de {limit} MB.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} tiene más de {limit} millones de píxeles.</translation>
    </message>
    <message>
      <source>{file} takes more than {limit} seconds to draw.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} tarda más de {limit} segundos en dibujarse.</translation>
    </message>
    <message>
      <source>No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png or AS.png.</source>
      <extracomment>The two file names stay as they are. {file} is a file's name.</extracomment>
      <translation>No se encontraron cartas en {file}. Las imágenes de las cartas deben tener nombres como ace_of_spades.png o AS.png.</translation>
    </message>
    <message>
      <source>{file} is not a deck of the usual 52 cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} no es una baraja de las 52 cartas habituales.</translation>
    </message>
    <message>
      <source>Missing from this deck: {cards}.</source>
      <extracomment>The cards are a list, such as "ace of spades, two of clubs". {cards} is a list of cards.</extracomment>
      <translation>En esta baraja faltan cartas: {cards}.</translation>
    </message>
    <message>
      <source>This deck has only {count} of the 52 cards.</source>
      <translation>Esta baraja solo tiene {count} de las 52 cartas.</translation>
    </message>
    <message>
      <source>This deck does not draw properly: the {card} is broken.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Esta baraja no se dibuja bien: {card:el} tiene un defecto.</translation>
    </message>
    <message>
      <source>In this deck the {card} and the {other} look the same.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>En esta baraja, {card:el} y {other:el} se ven iguales.</translation>
    </message>
    <message>
      <source>SolonQt cannot save in {file} ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt no puede guardar en {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>¿Seguir jugando? (Y = sí, N = no)</translation>
    </message>
    <message>
      <source>Next challenge? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>¿Siguiente desafío? (Y = sí, N = no)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>SolonQt ran into an unexpected error.</source>
      <translation>SolonQt tuvo un error inesperado.</translation>
    </message>
    <message>
      <source>Your game has been saved, and you can play on.</source>
      <translation>Tu partida está guardada y puedes seguir jugando.</translation>
    </message>
    <message>
      <source>The details are in the file {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Los detalles están en el archivo {file}.</translation>
    </message>
  </context>
  <context>
    <name>Figures</name>
    <message>
      <source>{number}%</source>
      <extracomment>A percentage. Put the sign, and any space, where your language has them.</extracomment>
      <translation>{number} %</translation>
    </message>
    <message>
      <source>${number}</source>
      <extracomment>A sum in dollars. Put the sign, and any space, where your language has them.</extracomment>
      <translation>${number}</translation>
    </message>
  </context>
  <context>
    <name>Folder</name>
    <message>
      <source>Another SolonQt window has been saving in {folder}. You can play on here, but nothing from this window is saved.</source>
      <extracomment>{folder} is a folder's name.</extracomment>
      <translation>Otra ventana de SolonQt ha estado guardando en {folder}. Puedes seguir jugando aquí, pero no se guardará nada de esta ventana.</translation>
    </message>
    <message>
      <source>The file {file} was damaged. It has been set aside as {copy}.</source>
      <extracomment>{file} is a file's name. {copy} is a file's name.</extracomment>
      <translation>El archivo {file} estaba dañado. Se ha apartado con el nombre {copy}.</translation>
    </message>
    <message>
      <source>The file {file} is damaged. It has been left as it is.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>El archivo {file} está dañado. Se ha dejado como estaba.</translation>
    </message>
    <message>
      <source>The file {file} is from a newer version of SolonQt and is left untouched.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>El archivo {file} es de una versión más reciente de SolonQt y no se modificará.</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until you upgrade.</source>
      <translation>Puedes jugar, pero no se guardará nada hasta que actualices el programa.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}) and is left untouched.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>El archivo {file} no se puede leer ({reason}) y no se modificará.</translation>
    </message>
    <message>
      <source>SolonQt cannot save {file} ({reason}). The disk may be full or the folder read-only. You can play on, and saving resumes as soon as it is possible.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt no puede guardar {file} ({reason}). Puede que el disco esté lleno o que la carpeta sea de solo lectura. Puedes seguir jugando: se volverá a guardar en cuanto sea posible.</translation>
    </message>
  </context>
  <context>
    <name>Game notes</name>
    <message>
      <source>Turn up every face-down card that you can before you deal a row, since the row covers every column.</source>
      <translation>Descubre todas las cartas ocultas que puedas antes de repartir una fila, porque la fila tapa todas las columnas.</translation>
    </message>
    <message>
      <source>Send cards to the foundations before you deal a row, or the row will bury them.</source>
      <translation>Sube cartas a las bases antes de repartir una fila, o la fila las enterrará.</translation>
    </message>
    <message>
      <source>Give an empty column to a high card, which leaves room to build a long run on it.</source>
      <translation>Ocupa una columna vacía con una carta alta: así podrás formar sobre ella una escalera larga.</translation>
    </message>
    <message>
      <source>You need not send a card up as soon as it fits. While it stays in its column, it can hold a lower card.</source>
      <translation>No hace falta subir una carta en cuanto encaja. Mientras siga en su columna, puede servir de apoyo a otra más baja.</translation>
    </message>
    <message>
      <source>Do not mind moving a group that is out of order. The cards in it stay free to move, and many good moves are of this kind.</source>
      <translation>No temas mover un grupo desordenado. Sus cartas se pueden seguir moviendo, y muchas buenas jugadas son así.</translation>
    </message>
    <message>
      <source>An empty column helps only a king. Before you clear one, find the king that will go there.</source>
      <translation>Una columna vacía solo le sirve a un rey. Antes de vaciarla, busca el rey que irá ahí.</translation>
    </message>
    <message>
      <source>There is only one card that a card can be built on. To move a card, find that one, and work out how to uncover it.</source>
      <translation>Cada carta solo puede ir sobre una carta concreta. Para moverla, busca esa otra y piensa cómo destaparla.</translation>
    </message>
    <message>
      <source>When a card has two places to go, choose the one of its own suit. Only such a run can move again as one.</source>
      <translation>Si una carta puede ir a dos lugares, elige el de su palo. Solo una escalera así puede volver a moverse entera.</translation>
    </message>
    <message>
      <source>Use an empty column to park a card while you sort those that were under it, and then empty it again.</source>
      <translation>Usa una columna vacía para apartar una carta mientras ordenas las que tenía debajo, y luego vacíala de nuevo.</translation>
    </message>
    <message>
      <source>Keep the three cards of the stock until you have turned up all that you can without them.</source>
      <translation>Guarda las tres cartas del mazo hasta que hayas descubierto todo lo posible sin ellas.</translation>
    </message>
    <message>
      <source>When the waste's card fits on a column, it is usually right to play it. The next draw would bury it.</source>
      <translation>Si la carta del descarte encaja en una columna, suele convenir jugarla. Al volver a robar quedaría enterrada.</translation>
    </message>
    <message>
      <source>Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.</source>
      <translation>Procura vaciar una columna. Las cartas se mueven de una en una, así que necesitas columnas vacías para trasladar una escalera.</translation>
    </message>
    <message>
      <source>Use an empty column to dig back into the waste: move its top card there, and play the one beneath.</source>
      <translation>Usa una columna vacía para escarbar en el descarte: lleva ahí la carta superior y juega la de debajo.</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see how it will come out. Only one card in the pack can hold it.</source>
      <translation>Antes de poner una carta en una celda, mira cómo saldrá. Solo una carta de la baraja puede servirle de apoyo.</translation>
    </message>
    <message>
      <source>Send each card up as soon as it fits. The only card that it could hold is on the foundation already.</source>
      <translation>Sube cada carta en cuanto encaje. La única que podría apoyarse en ella ya está en la base.</translation>
    </message>
    <message>
      <source>Think twice before you put a king in a cell. It stays there until a column is empty or its suit is finished.</source>
      <translation>Piénsalo dos veces antes de poner un rey en una celda. Se queda ahí hasta que se vacíe una columna o se complete su palo.</translation>
    </message>
    <message>
      <source>Use the cells freely. In a game that goes well, more than half of them are often full.</source>
      <translation>Usa las celdas sin miedo. En una partida que va bien, a menudo hay más de la mitad ocupadas.</translation>
    </message>
    <message>
      <source>Klondike with twice the cards and two more columns. A game is long, and every card has a twin that gives you a second chance.</source>
      <translation>Un Klondike con el doble de cartas y dos columnas más. Las partidas son largas, y cada carta tiene una gemela que te da una segunda oportunidad.</translation>
    </message>
    <message>
      <source>Go through the stock before you commit yourself. You may do so as often as you like, and it comes round in the same order.</source>
      <translation>Recorre el mazo antes de decidirte. Puedes hacerlo cuantas veces quieras, y siempre sale en el mismo orden.</translation>
    </message>
    <message>
      <source>You need not play every waste card that fits. Take those that help to turn up a face-down card.</source>
      <translation>No hace falta jugar todas las cartas del descarte que encajen. Usa las que ayuden a descubrir una carta oculta.</translation>
    </message>
    <message>
      <source>The columns are built as in Klondike, but there is no waste. The stock deals a card onto every column, right on top of your work.</source>
      <translation>Las columnas se forman como en Klondike, pero no hay descarte. El mazo reparte una carta en cada columna, justo encima de lo que has ordenado.</translation>
    </message>
    <message>
      <source>A long game with two packs. Ten rows are dealt over your columns, one after another, and you tidy up between them.</source>
      <translation>Un juego largo, con dos barajas. Se reparten diez filas sobre tus columnas, una tras otra, y entre fila y fila pones orden.</translation>
    </message>
    <message>
      <source>It looks like Klondike with the whole pack on the table. There is no stock, but any face-up card can move, however deep it lies.</source>
      <translation>Parece un Klondike con toda la baraja en la mesa. No hay mazo, pero cualquier carta boca arriba se puede mover, por enterrada que esté.</translation>
    </message>
    <message>
      <source>Turning up the face-down cards is what wins. Start from a card that lies on one, and work out how to uncover a place for it.</source>
      <translation>Se gana descubriendo las cartas ocultas. Fíjate en una carta que tape alguna y piensa cómo despejarle un lugar.</translation>
    </message>
    <message>
      <source>Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so ask for a winnable one.</source>
      <translation>Un Yukón que se ordena por palo, lo que lo hace mucho más difícil. La mayoría de los repartos no se pueden ganar, así que pide uno ganable.</translation>
    </message>
    <message>
      <source>Groups of cards move freely and are built in suit. When you are stuck, the cards are gathered and dealt again without a shuffle.</source>
      <translation>Los grupos de cartas se mueven libremente y se ordenan por palo. Cuando te atascas, las cartas se recogen y se reparten de nuevo sin barajar.</translation>
    </message>
    <message>
      <source>Expect to use both redeals. Even a well played game is seldom won before the last.</source>
      <translation>Cuenta con repartir de nuevo las dos veces. Aun jugando bien, rara vez se gana antes de la última.</translation>
    </message>
    <message>
      <source>Send up what you can before a redeal, which turns many of the other cards face down again.</source>
      <translation>Sube todo lo que puedas antes de repartir de nuevo, porque muchas de las demás cartas volverán a quedar boca abajo.</translation>
    </message>
    <message>
      <source>A short Spider, with one pack and all four suits. Seven columns leave little room, so it is harder than it looks.</source>
      <translation>Un Spider corto, con una baraja y los cuatro palos. Siete columnas dejan poco espacio, así que es más difícil de lo que parece.</translation>
    </message>
    <message>
      <source>Nearly the whole pack lies in seven tangled columns. You pull cards out from any depth, until each suit runs from king to ace.</source>
      <translation>Casi toda la baraja está en siete columnas enredadas. Vas sacando cartas de cualquier profundidad hasta que cada palo vaya del rey al as.</translation>
    </message>
    <message>
      <source>Scorpion with one change: any card may go to an empty column. That loosens most of the knots.</source>
      <translation>Un Escorpión con un solo cambio: cualquier carta puede ir a una columna vacía. Eso deshace casi todos los nudos.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any group, so it can uncover whichever card you need.</source>
      <translation>Vacía pronto una columna. Admite cualquier grupo, así que te permite destapar la carta que necesites.</translation>
    </message>
    <message>
      <source>Spider as a puzzle. Every card is face up and there is no stock, so nothing is left to luck once the cards are dealt.</source>
      <translation>Spider hecho rompecabezas. Todas las cartas están boca arriba y no hay mazo, así que tras el reparto nada depende de la suerte.</translation>
    </message>
    <message>
      <source>Begin by emptying a column. The short ones on the right are the easiest.</source>
      <translation>Empieza por vaciar una columna. Las cortas de la derecha son las más fáciles.</translation>
    </message>
    <message>
      <source>Forty cards lie face up, and you have one pass through the other 64. It is a slow, hard game, and a win is something to be proud of.</source>
      <translation>Hay cuarenta cartas boca arriba, y tienes una sola pasada por las otras 64. Es un juego lento y difícil, y ganarlo es motivo de orgullo.</translation>
    </message>
    <message>
      <source>Forty Thieves with two columns fewer and one pass more. What you cannot place the first time comes round again.</source>
      <translation>Cuarenta ladrones con dos columnas menos y una pasada más. Lo que no puedas colocar la primera vez vuelve a salir.</translation>
    </message>
    <message>
      <source>The second pass comes in the same order as the first, so notice where the low cards lie.</source>
      <translation>La segunda pasada sale en el mismo orden que la primera, así que fíjate en dónde están las cartas bajas.</translation>
    </message>
    <message>
      <source>Forty Thieves, but a run moves as one. That small change makes it a good way into the family.</source>
      <translation>Como Cuarenta ladrones, pero las escaleras se mueven enteras. Ese pequeño cambio lo hace ideal para iniciarse en la familia.</translation>
    </message>
    <message>
      <source>Build long runs. One empty column is enough to move a whole run off the cards beneath it.</source>
      <translation>Forma escaleras largas. Basta una columna vacía para quitar una escalera entera de encima de otras cartas.</translation>
    </message>
    <message>
      <source>FreeCell's table, with the columns built in suit. Every card is in view, and there are far fewer moves to choose from.</source>
      <translation>La mesa de Carta Blanca, con las columnas ordenadas por palo. Todas las cartas están a la vista, y hay muchas menos jugadas entre las que elegir.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any card, and doubles the length of the runs that you can move.</source>
      <translation>Vacía pronto una columna. Admite cualquier carta y duplica la longitud de las escaleras que puedes mover.</translation>
    </message>
    <message>
      <source>An open game with eight cells, half of them full at the start. With care, nearly every deal can be won.</source>
      <translation>Un juego con todo a la vista y ocho celdas, la mitad ocupadas al empezar. Con cuidado, se pueden ganar casi todos los repartos.</translation>
    </message>
    <message>
      <source>Ten short columns, with every card in view. Two of the four cells start full, so the first moves need the most thought.</source>
      <translation>Diez columnas cortas, con todas las cartas a la vista. Dos de las cuatro celdas empiezan ocupadas, así que las primeras jugadas son las que más hay que pensar.</translation>
    </message>
    <message>
      <source>The first card dealt sets the rank at which the foundations start, and then lies buried under column 1. Seven cells help you to dig it out.</source>
      <translation>La primera carta repartida fija el valor inicial de las bases y queda enterrada al fondo de la columna 1. Siete celdas te ayudan a desenterrarla.</translation>
    </message>
    <message>
      <source>One suit cannot start until column 1 is dug out. Plan for that, but get on with the other three meanwhile.</source>
      <translation>Uno de los palos no puede empezar hasta que despejes la columna 1. Tenlo previsto, pero avanza mientras tanto con los otros tres.</translation>
    </message>
    <message>
      <source>Build long runs. They move as one even when every cell is full.</source>
      <translation>Forma escaleras largas. Se mueven enteras aunque todas las celdas estén ocupadas.</translation>
    </message>
    <message>
      <source>Thirteen short columns, all face up, and no stock. Suits do not matter in the columns, but an empty one can never be used again.</source>
      <translation>Trece columnas cortas, todas boca arriba, y sin mazo. En las columnas el palo no importa, pero la que se vacía ya no se puede volver a usar.</translation>
    </message>
    <message>
      <source>Move the last card of a column only to its foundation. Anywhere else, you lose a place to build and uncover nothing.</source>
      <translation>Mueve la última carta de una columna solo a su base. Si va a otra parte, pierdes un lugar de apoyo y no destapas nada.</translation>
    </message>
    <message>
      <source>Look for cards that lie over a lower card of their own suit. Each must move to another column before that suit can go on.</source>
      <translation>Busca las cartas que tapan a otra más baja de su mismo palo. Tienen que pasar a otra columna para que ese palo pueda avanzar.</translation>
    </message>
    <message>
      <source>The aces stand in the middle, between two wings of open cards. There are no cells and no stock, so you must make your own room.</source>
      <translation>Los ases están en el centro, entre dos alas de cartas a la vista. No hay celdas ni mazo, así que el espacio te lo tienes que ganar tú.</translation>
    </message>
    <message>
      <source>Empty a column as early as you can, and plan your first moves for that alone.</source>
      <translation>Vacía una columna cuanto antes, y dedica solo a eso tus primeras jugadas.</translation>
    </message>
    <message>
      <source>You may redeal as often as you like, but the cards keep their order. The skill is in foreseeing which of them will come to the top.</source>
      <translation>Puedes repartir de nuevo cuantas veces quieras, pero las cartas conservan su orden. La gracia está en prever cuáles quedarán arriba.</translation>
    </message>
    <message>
      <source>Do not wait until you are stuck. A redeal is a move like any other, and is often best while other moves are left.</source>
      <translation>No esperes a atascarte. Repartir de nuevo es una jugada como cualquier otra, y a menudo es la mejor aunque queden otras.</translation>
    </message>
    <message>
      <source>A redeal changes nothing in the columns before the first one that does not hold exactly four cards.</source>
      <translation>Al repartir de nuevo, nada cambia en las columnas anteriores a la primera que no tenga exactamente cuatro cartas.</translation>
    </message>
    <message>
      <source>Each card that you send up changes the next redeal. Sometimes it is better to redeal first.</source>
      <translation>Cada carta que subes cambia el siguiente reparto. A veces es mejor repartir de nuevo antes.</translation>
    </message>
    <message>
      <source>The twelve foundations form a clock face, and you build each one until it shows its hour. It is a gentle game, with every card in view.</source>
      <translation>Las doce bases forman la esfera de un reloj, y cada una sube hasta marcar su hora. Es un juego tranquilo, con todas las cartas a la vista.</translation>
    </message>
    <message>
      <source>Look round the clock first. Each foundation needs only three or four cards, so find where the next one lies.</source>
      <translation>Repasa primero el reloj. Cada base necesita solo tres o cuatro cartas, así que busca dónde está la siguiente.</translation>
    </message>
    <message>
      <source>A quick game on four columns, with one rule to learn. It takes a minute or two, and is seldom won.</source>
      <translation>Un juego rápido en cuatro columnas, con una sola regla que aprender. Dura un par de minutos y rara vez se gana.</translation>
    </message>
    <message>
      <source>Discard whenever you can, before you deal the next row.</source>
      <translation>Retira todas las cartas que puedas antes de repartir la fila siguiente.</translation>
    </message>
    <message>
      <source>When a column is empty, choose the move to it that uncovers another discard.</source>
      <translation>Cuando haya una columna vacía, lleva ahí la carta cuya salida te permita retirar otra.</translation>
    </message>
    <message>
      <source>An ace is never discarded, so the cards under it are trapped until it moves to an empty column.</source>
      <translation>Los ases nunca se retiran, así que las cartas que hay bajo un as quedan atrapadas hasta que pase a una columna vacía.</translation>
    </message>
    <message>
      <source>One long chain, up and down in rank, must take every card. All are face up and there is no stock, so the whole game can be planned.</source>
      <translation>Una sola cadena larga, que sube y baja de valor, debe llevarse todas las cartas. Todas están boca arriba y no hay mazo, así que se puede planear la partida entera.</translation>
    </message>
    <message>
      <source>Keep going in one direction, round and round through the ranks. Turn back only when you must.</source>
      <translation>Sigue en un mismo sentido, dando vueltas y vueltas a los valores. Cambia de sentido solo cuando no haya más remedio.</translation>
    </message>
    <message>
      <source>A card can follow only its neighbours in rank. Do not use up the fives and the sevens while a six is still buried.</source>
      <translation>Una carta solo puede seguir a las de valor contiguo. No gastes los cincos y los sietes mientras quede un seis enterrado.</translation>
    </message>
    <message>
      <source>When two cards would do, take the one that uncovers a card that you will soon need.</source>
      <translation>Si te sirven dos cartas, elige la que destape una que vayas a necesitar pronto.</translation>
    </message>
    <message>
      <source>Three rows of eight places are built up in steps of three, until they show nothing but jacks, queens and kings.</source>
      <translation>Tres filas de ocho lugares suben de tres en tres, hasta que solo muestran jotas, reinas y reyes.</translation>
    </message>
    <message>
      <source>Clear the wrong cards out of the top three rows. Each empty place there can start a new series.</source>
      <translation>Saca de las tres filas de arriba las cartas mal colocadas. Cada lugar que quede vacío puede iniciar una serie nueva.</translation>
    </message>
    <message>
      <source>Put cards where they belong before you deal, since a deal covers the whole bottom row.</source>
      <translation>Pon las cartas en su lugar antes de repartir, porque al hacerlo se tapa toda la fila de abajo.</translation>
    </message>
    <message>
      <source>You cannot park a card in the bottom row while the stock lasts, because an emptied place fills at once.</source>
      <translation>Mientras quede mazo no puedes apartar cartas en la fila de abajo, porque el lugar que se vacía se llena al instante.</translation>
    </message>
    <message>
      <source>The whole pack lies in four rows, with gaps where the aces were. Each move fills one gap and opens another.</source>
      <translation>Toda la baraja está en cuatro filas, con huecos donde estaban los ases. Cada jugada llena un hueco y abre otro.</translation>
    </message>
    <message>
      <source>Avoid moving the card that follows a king. The gap that it leaves takes nothing.</source>
      <translation>Evita mover la carta que sigue a un rey. El hueco que deja no admite nada.</translation>
    </message>
    <message>
      <source>Follow each gap a few moves ahead before you start: which card fills it, and what will that card's place take?</source>
      <translation>Antes de empezar, sigue cada hueco unas cuantas jugadas: ¿qué carta lo llena y cuál irá en el lugar que esta deje?</translation>
    </message>
    <message>
      <source>Settle every card that you can before a redeal. Only settled cards keep their places.</source>
      <translation>Deja fijas todas las cartas que puedas antes de rebarajar. Solo las cartas fijas conservan su lugar.</translation>
    </message>
  </context>
  <context>
    <name>GameFiles</name>
    <message>
      <source>The file {file} cannot be opened.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>No se puede abrir el archivo {file}.</translation>
    </message>
    <message>
      <source>That text is not a playable game.</source>
      <translation>Ese texto no es una partida que se pueda jugar.</translation>
    </message>
    <message>
      <source>Only one game can be opened at a time.</source>
      <translation>Solo se puede abrir una partida a la vez.</translation>
    </message>
    <message>
      <source>There is no text to read a game from.</source>
      <translation>No hay ningún texto del que leer una partida.</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>La partida se abrió, pero parte de su texto no se entendió:</translation>
    </message>
    <message>
      <source>Games and boards (*.solon *.txt)</source>
      <translation>Partidas y tableros (*.solon *.txt)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Open Game</source>
      <translation>Abrir partida</translation>
    </message>
    <message>
      <source>Save Game As</source>
      <translation>Guardar partida como</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>Partidas de SolonQt (*.solon)</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Se guardó como {file}.</translation>
    </message>
    <message>
      <source>The game is on the clipboard, ready to paste.</source>
      <translation>La partida está en el portapapeles, lista para pegar.</translation>
    </message>
  </context>
  <context>
    <name>GameFlow</name>
    <message>
      <source>End Hole</source>
      <extracomment>A button. As in golf, each deal of the game Golf is a hole of a round.</extracomment>
      <translation>Terminar hoyo</translation>
    </message>
    <message>
      <source>Give up {deal}? It will count as a loss.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>¿Abandonar {deal}? Contará como derrota.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Abandonar</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Nuevo reparto</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>The other new options apply from the next deal.</source>
      <translation>Las demás opciones nuevas se aplicarán a partir del próximo reparto.</translation>
    </message>
    <message>
      <source>The new options apply from the next deal.</source>
      <translation>Las nuevas opciones se aplicarán a partir del próximo reparto.</translation>
    </message>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Este reparto tiene las mismas reglas para todos.</translation>
    </message>
    <message>
      <source>The new rule applies now, and your game goes on.</source>
      <translation>La nueva regla se aplica desde ahora, y tu partida continúa.</translation>
    </message>
    <message>
      <source>Deal again now, with the new options?</source>
      <translation>¿Repartir ahora, con las nuevas opciones?</translation>
    </message>
    <message>
      <source>This game will count as a loss.</source>
      <translation>Esta partida contará como derrota.</translation>
    </message>
    <message>
      <source>Deal Now</source>
      <extracomment>Two buttons: the new options apply at once, or from the next deal on.</extracomment>
      <translation>Repartir ahora</translation>
    </message>
    <message>
      <source>From the Next Deal</source>
      <translation>En el próximo reparto</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>¿Terminar esta partida?</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Terminar partida</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <extracomment>Follows "End this game?".</extracomment>
      <translation>Contará como derrota.</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>Aún hay una carta que puede subir a una base. ¿Rebarajar de todos modos?</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>¿Juntar las cartas y repartirlas de nuevo? Gastarás una oportunidad de rebarajar.</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>¿Juntar las cartas y repartirlas de nuevo? Es tu última oportunidad de rebarajar.</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>Rebarajar</translation>
    </message>
    <message>
      <source>End this hole with a score of {score}?</source>
      <translation>¿Terminar este hoyo con una puntuación de {score}?</translation>
    </message>
  </context>
  <context>
    <name>GameMenu</name>
    <message>
      <source>&amp;Back to {deal}</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>&amp;Volver a {deal}</translation>
    </message>
    <message>
      <source>&amp;All Games...</source>
      <translation>&amp;Todos los juegos...</translation>
    </message>
    <message>
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>en la jugada {number}</translation>
    </message>
    <message>
      <source>practice, at move {number}</source>
      <translation>práctica, en la jugada {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Like Klondike</source>
      <extracomment>Headings in the list of games.</extracomment>
      <translation>Tipo Klondike</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>Tipo Carta Blanca</translation>
    </message>
    <message>
      <source>Like Spider</source>
      <translation>Tipo Spider</translation>
    </message>
    <message>
      <source>Like Yukon</source>
      <translation>Tipo Yukón</translation>
    </message>
    <message>
      <source>Like Forty Thieves</source>
      <translation>Tipo Cuarenta ladrones</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Despejar la mesa</translation>
    </message>
    <message>
      <source>One Card at a Time</source>
      <translation>De carta en carta</translation>
    </message>
    <message>
      <source>Grids</source>
      <translation>Cuadrículas</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>Canfield</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>El del casino: agota una reserva de trece cartas.</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>Cuarenta ladrones</translation>
    </message>
    <message>
      <source>Two packs, one card at a time, and one pass: a hard classic.</source>
      <translation>Dos barajas, carta a carta y una pasada: un clásico difícil.</translation>
    </message>
    <message>
      <source>Forty and Eight</source>
      <translation>Cuarenta y ocho</translation>
    </message>
    <message>
      <source>Forty Thieves with eight columns and a second pass.</source>
      <translation>Cuarenta ladrones con ocho columnas y una segunda pasada.</translation>
    </message>
    <message>
      <source>Josephine</source>
      <translation>Josefina</translation>
    </message>
    <message>
      <source>A kinder Forty Thieves, in which runs move together.</source>
      <translation>Un Cuarenta ladrones más amable: mueve escaleras enteras.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>Carta Blanca</translation>
    </message>
    <message>
      <source>Every card in view and four free cells: pure skill.</source>
      <translation>Todo a la vista y cuatro celdas libres: pura destreza.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Juego de Baker</translation>
    </message>
    <message>
      <source>FreeCell's stricter parent: columns are built in suit.</source>
      <translation>El padre estricto de Carta Blanca: columnas por palo.</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Ocho fuera</translation>
    </message>
    <message>
      <source>Eight cells, columns in suit, and spaces for kings only.</source>
      <translation>Ocho celdas, columnas por palo y huecos solo para reyes.</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Torres de Seahaven</translation>
    </message>
    <message>
      <source>Ten short columns in suit, and four precious cells.</source>
      <translation>Diez columnas cortas por palo y cuatro valiosas celdas.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pingüino</translation>
    </message>
    <message>
      <source>Seven cells and runs of any length: dig out the first card.</source>
      <translation>Siete celdas y escaleras sin límite: rescata la primera carta.</translation>
    </message>
    <message>
      <source>Golf</source>
      <translation>Golf</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Rápido y ligero: vacía columnas subiendo o bajando.</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>TriPeaks</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Despeja tres picos en rachas, subiendo o bajando.</translation>
    </message>
    <message>
      <source>Black Hole</source>
      <translation>Agujero negro</translation>
    </message>
    <message>
      <source>Play all seventeen fans into the hole, one up or one down.</source>
      <translation>Echa los 17 abanicos al agujero, subiendo o bajando.</translation>
    </message>
    <message>
      <source>Mod3</source>
      <translation>Mod3</translation>
    </message>
    <message>
      <source>Build three rows in steps of three, up to the picture cards.</source>
      <translation>Sube tres filas de tres en tres, hasta las figuras.</translation>
    </message>
    <message>
      <source>Montana</source>
      <translation>Montana</translation>
    </message>
    <message>
      <source>Slide cards into four gaps until each row runs from two to king.</source>
      <translation>Usa cuatro huecos para ordenar cada fila del dos al rey.</translation>
    </message>
    <message>
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Klondike</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>El clásico: siete columnas y un mazo del que robar.</translation>
    </message>
    <message>
      <source>Double Klondike</source>
      <translation>Klondike doble</translation>
    </message>
    <message>
      <source>Klondike with two packs and nine columns: long and forgiving.</source>
      <translation>Klondike con dos barajas y nueve columnas: largo y benévolo.</translation>
    </message>
    <message>
      <source>Easthaven</source>
      <translation>Easthaven</translation>
    </message>
    <message>
      <source>Klondike's columns, with a stock that deals a row on them.</source>
      <translation>Las columnas de Klondike, con un mazo que reparte filas.</translation>
    </message>
    <message>
      <source>Gypsy</source>
      <translation>Gitano</translation>
    </message>
    <message>
      <source>Two packs in alternating colours, dealt row upon row.</source>
      <translation>Dos barajas en colores alternos, repartidas fila tras fila.</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>La Belle Lucie</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>18 abanicos y se rebaraja dos veces: planéalo todo.</translation>
    </message>
    <message>
      <source>Intelligence</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Inteligencia</translation>
    </message>
    <message>
      <source>Two packs, with fans that build up or down and refill.</source>
      <translation>Dos barajas; los abanicos suben, bajan y se reponen.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Docena del panadero</translation>
    </message>
    <message>
      <source>Thirteen open columns, and an empty one is gone for good.</source>
      <translation>Trece columnas a la vista; la que se vacía se pierde.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Castillo asediado</translation>
    </message>
    <message>
      <source>Two open wings and no cells: fight for an empty column.</source>
      <translation>Dos alas a la vista y sin celdas: lucha por una columna vacía.</translation>
    </message>
    <message>
      <source>Cruel</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Cruel</translation>
    </message>
    <message>
      <source>Redeal as often as you like, but the cards are never shuffled.</source>
      <translation>Reparte de nuevo cuanto quieras, pero nunca se baraja.</translation>
    </message>
    <message>
      <source>Grandfather's Clock</source>
      <translation>Reloj del abuelo</translation>
    </message>
    <message>
      <source>Build twelve foundations until each shows its hour.</source>
      <translation>Sube doce bases hasta que cada una marque su hora.</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>Pirámide</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>Desmonta la pirámide con parejas que sumen 13.</translation>
    </message>
    <message>
      <source>Aces Up</source>
      <translation>Ases arriba</translation>
    </message>
    <message>
      <source>Discard the lower card of a suit until only the aces are left.</source>
      <translation>Retira la carta menor de un palo hasta dejar solo los ases.</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>Spider</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>Dos barajas: completa ocho palos, del rey al as.</translation>
    </message>
    <message>
      <source>Spiderette</source>
      <translation>Spiderette</translation>
    </message>
    <message>
      <source>Spider with one pack, on the seven columns of Klondike.</source>
      <translation>Spider con una baraja, en las siete columnas de Klondike.</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>Simón el simple</translation>
    </message>
    <message>
      <source>Spider with every card in view and no stock. It is not simple.</source>
      <translation>Spider con todo a la vista y sin mazo. De simple, nada.</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>Escorpión</translation>
    </message>
    <message>
      <source>Move any card with all that lies on it, and untangle four suits.</source>
      <translation>Mueve cualquier carta con las de encima y desenreda los palos.</translation>
    </message>
    <message>
      <source>Wasp</source>
      <translation>Avispa</translation>
    </message>
    <message>
      <source>A gentler Scorpion: an empty column takes anything.</source>
      <translation>Un Escorpión más suave: una columna vacía lo admite todo.</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>Yukón</translation>
    </message>
    <message>
      <source>No stock: move any face-up card with all that lies on it.</source>
      <translation>Sin mazo: mueve cualquier carta visible con las de encima.</translation>
    </message>
    <message>
      <source>Russian</source>
      <extracomment>The name of a game: Russian Solitaire.</extracomment>
      <translation>Solitario ruso</translation>
    </message>
    <message>
      <source>Yukon built in suit: few deals can be won.</source>
      <translation>Yukón por palo: pocos repartos se pueden ganar.</translation>
    </message>
    <message>
      <source>Grandfather</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Abuelo</translation>
    </message>
    <message>
      <source>Groups move in suit, and two redeals keep the cards in order.</source>
      <translation>Grupos por palo y dos repartos más, sin barajar.</translation>
    </message>
    <message>
      <source>Also called: {names}</source>
      <extracomment>{names} are a game's other names, in English.</extracomment>
      <translation>Otros nombres: {names}</translation>
    </message>
    <message>
      <source>Deals that can be won: {share}</source>
      <translation>Repartos ganables: {share}</translation>
    </message>
    <message>
      <source>Won by the fair coach: {share}</source>
      <extracomment>The coach that sees no hidden card and never undoes a move.</extracomment>
      <translation>Ganados por el entrenador honesto: {share}</translation>
    </message>
    <message>
      <source>at least {percent}</source>
      <translation>al menos el {percent}</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>A share of deals.</extracomment>
      <translation>casi todos</translation>
    </message>
    <message>
      <source>hardly any</source>
      <extracomment>A share of deals.</extracomment>
      <translation>casi ninguno</translation>
    </message>
  </context>
  <context>
    <name>GoalBar</name>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Next Challenge</source>
      <translation>Siguiente desafío</translation>
    </message>
    <message>
      <source>The coach has played, so this try does not count.</source>
      <translation>El entrenador ha jugado, así que este intento no cuenta.</translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>¡Objetivo cumplido!</translation>
    </message>
    <message>
      <source>That is over the limit. The goal can no longer be met.</source>
      <translation>Te pasaste del límite. El objetivo ya no se puede cumplir.</translation>
    </message>
    <message>
      <source>Too few moves are left. The goal can no longer be met.</source>
      <translation>Quedan muy pocas jugadas. El objetivo ya no se puede cumplir.</translation>
    </message>
    <message>
      <source>The goal can no longer be met.</source>
      <translation>El objetivo ya no se puede cumplir.</translation>
    </message>
    <message>
      <source>U undoes, and Ctrl+R tries again.</source>
      <translation>U deshace y Ctrl+R reinicia.</translation>
    </message>
    <message>
      <source>Goal: {progress}.</source>
      <extracomment>For a screen reader. {progress} is such as "12 of 28".</extracomment>
      <translation>Objetivo: {progress}.</translation>
    </message>
  </context>
  <context>
    <name>Goals</name>
    <message>
      <source>Easy Goal</source>
      <extracomment>A goal is a deal with a task.</extracomment>
      <translation>Objetivo fácil</translation>
    </message>
    <message>
      <source>Medium Goal</source>
      <translation>Objetivo medio</translation>
    </message>
    <message>
      <source>Hard Goal</source>
      <translation>Objetivo difícil</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a deal, a goal or a puzzle is. Keep it short.</extracomment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Bring the four aces home.</source>
      <extracomment>"Home" is on the foundations.</extracomment>
      <translation>Sube los cuatro ases.</translation>
    </message>
    <message>
      <source>Bring the four twos home.</source>
      <translation>Sube los cuatro doses.</translation>
    </message>
    <message>
      <source>Bring the four threes home.</source>
      <translation>Sube los cuatro treses.</translation>
    </message>
    <message>
      <source>Bring the four fives home.</source>
      <translation>Sube los cuatro cincos.</translation>
    </message>
    <message>
      <source>Bring the four sevens home.</source>
      <translation>Sube los cuatro sietes.</translation>
    </message>
    <message>
      <source>Moves: {used} of {allowed}</source>
      <translation>Jugadas: {used} de {allowed}</translation>
    </message>
    <message>
      <source>Pass: {used} of {allowed}</source>
      <extracomment>A pass is one run through the stock.</extracomment>
      <translation>Pasada: {used} de {allowed}</translation>
    </message>
    <message>
      <source>Draws: {used} of {allowed}</source>
      <extracomment>Cards turned from the stock.</extracomment>
      <translation>Robadas: {used} de {allowed}</translation>
    </message>
    <message>
      <source>Cells: {used} of {allowed}</source>
      <translation>Celdas: {used} de {allowed}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <extracomment>Progress, such as "12 of 28".</extracomment>
      <translation>{done} de {needed}</translation>
    </message>
    <message>
      <source>Win the game.</source>
      <translation>Gana la partida.</translation>
    </message>
    <message numerus="yes">
      <source>Bring %n card(s) home.</source>
      <translation>
        <numerusform>Sube %n carta a las bases.</numerusform>
        <numerusform>Sube %n cartas a las bases.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Clear %n card(s) from the table.</source>
      <translation>
        <numerusform>Retira %n carta de la mesa.</numerusform>
        <numerusform>Retira %n cartas de la mesa.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Complete %n suit(s).</source>
      <translation>
        <numerusform>Completa %n palo.</numerusform>
        <numerusform>Completa %n palos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Reach a score of {score}.</source>
      <translation>Llega a {score} puntos.</translation>
    </message>
    <message numerus="yes">
      <source>Play %n card(s) in a row, with no draw.</source>
      <translation>
        <numerusform>Juega %n carta sin robar.</numerusform>
        <numerusform>Juega %n cartas seguidas, sin robar.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Turn up %n face-down card(s) in the columns.</source>
      <translation>
        <numerusform>Descubre %n carta oculta de las columnas.</numerusform>
        <numerusform>Descubre %n cartas ocultas de las columnas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Empty the reserve.</source>
      <translation>Vacía la reserva.</translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n move(s).</source>
      <translation>
        <numerusform>Máximo: %n jugada.</numerusform>
        <numerusform>Máximo: %n jugadas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Make at most %n pass(es) through the stock.</source>
      <translation>
        <numerusform>Máximo: %n pasada por el mazo.</numerusform>
        <numerusform>Máximo: %n pasadas por el mazo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw at most %n card(s).</source>
      <translation>
        <numerusform>Roba %n carta como máximo.</numerusform>
        <numerusform>Roba %n cartas como máximo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n cell(s) at a time.</source>
      <translation>
        <numerusform>No uses más de %n celda a la vez.</numerusform>
        <numerusform>No uses más de %n celdas a la vez.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Habits</name>
    <message>
      <source>Don't send a card up too early</source>
      <extracomment>The titles of habits: short rules of thumb, as advice to the player.</extracomment>
      <translation>No subas una carta antes de tiempo</translation>
    </message>
    <message>
      <source>Mind the stock's threes</source>
      <translation>Ojo con los tríos del mazo</translation>
    </message>
    <message>
      <source>Go for the hidden cards</source>
      <translation>Busca las cartas ocultas</translation>
    </message>
    <message>
      <source>Work off the reserve first</source>
      <translation>Agota primero la reserva</translation>
    </message>
    <message>
      <source>Save a place for the card that needs it</source>
      <translation>Guarda el lugar para la carta que lo necesita</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Mantén libres las celdas</translation>
    </message>
    <message>
      <source>Don't bury a card that you need</source>
      <translation>No entierres una carta que necesitas</translation>
    </message>
    <message>
      <source>Win an empty column, and keep it</source>
      <translation>Consigue una columna vacía y consérvala</translation>
    </message>
    <message>
      <source>Dig for the low cards</source>
      <translation>Desentierra las cartas bajas</translation>
    </message>
    <message>
      <source>Build in suit</source>
      <translation>Apila por palo</translation>
    </message>
    <message>
      <source>Make your moves before you deal</source>
      <translation>Haz tus jugadas antes de repartir</translation>
    </message>
    <message>
      <source>You know from an earlier pass what the draws will bring: {cards}.</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Por una pasada anterior, ya sabes lo que saldrá al robar: {cards}.</translation>
    </message>
    <message>
      <source>Leave a card in the columns while a lower one may still need to be built on it.</source>
      <translation>Deja una carta en las columnas mientras otra más baja pueda necesitarla de apoyo.</translation>
    </message>
    <message>
      <source>A card on a foundation is no longer a place for anything. Before you send one up, look for the cards that could go on it. If they are home, or lie well already, it can go.</source>
      <translation>Una carta que está en una base ya no sirve de apoyo. Antes de subirla, busca las cartas que podrían ir sobre ella. Si ya subieron o están bien colocadas, puede subir.</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will turn up.</source>
      <translation>Antes de sacar una carta del descarte, calcula qué saldrá en la próxima pasada.</translation>
    </message>
    <message>
      <source>With three cards to a draw, you can reach only every third card. Taking one shifts all those that come after it. That can bring up a card that you need, or hide one.</source>
      <translation>Al robar de tres en tres, solo llegas a una de cada tres cartas. Si sacas una, se desplazan todas las que vienen después. Eso puede hacer salir una carta que necesitas, o esconderla.</translation>
    </message>
    <message>
      <source>When two cards could take one place, give it to the one that lies on more hidden cards.</source>
      <translation>Si dos cartas pueden ir al mismo lugar, dáselo a la que tenga debajo más cartas ocultas.</translation>
    </message>
    <message>
      <source>Games are lost with cards still face down, most often in the longest columns. The stock comes round again, but a place in a column may not.</source>
      <translation>Las partidas se pierden con cartas aún boca abajo, casi siempre en las columnas más largas. El mazo vuelve a pasar, pero un lugar en una columna quizá no se repita.</translation>
    </message>
    <message>
      <source>When the reserve's card and another could take one place, give it to the reserve's.</source>
      <translation>Si la carta de la reserva y otra pueden ir al mismo lugar, dáselo a la de la reserva.</translation>
    </message>
    <message>
      <source>Only the top card of the reserve can be played, and every card under it waits for that one. A card in the waste will come round again.</source>
      <translation>Solo se puede jugar la carta superior de la reserva, y todas las de debajo dependen de ella. Una carta del descarte volverá a salir.</translation>
    </message>
    <message>
      <source>Do not build a card just because it fits. Ask which card needs the place most.</source>
      <translation>No coloques una carta solo porque encaja. Pregúntate cuál necesita más ese lugar.</translation>
    </message>
    <message>
      <source>Few cards fit on any one card, and the first to land shuts the others out. Give the place to the card that frees another, or that lets more cards follow.</source>
      <translation>Sobre cada carta encajan pocas, y la primera que llega deja fuera a las demás. Dale el lugar a la que libere otra carta, o a la que permita encadenar más.</translation>
    </message>
    <message>
      <source>Put a card in a cell only when you can see how it will come out again.</source>
      <translation>Pon una carta en una celda solo si ves cómo volverá a salir.</translation>
    </message>
    <message>
      <source>Each free cell lets you move one more card at a time. With the cells full, you can neither move a run nor dig, and that is how most games are lost.</source>
      <translation>Cada celda libre te permite mover una carta más a la vez. Con las celdas llenas no puedes mover escaleras ni desenterrar cartas, y así se pierde la mayoría de las partidas.</translation>
    </message>
    <message>
      <source>Before you build on a column, see which of its cards you will need soon.</source>
      <translation>Antes de apilar sobre una columna, mira cuáles de sus cartas vas a necesitar pronto.</translation>
    </message>
    <message>
      <source>Every card that you add must come off again before you can reach those under it. Build on the columns that hold high cards, and leave the way open to the low ones.</source>
      <translation>Cada carta que añadas tendrá que salir de nuevo para que llegues a las de debajo. Apila sobre las columnas de cartas altas y deja libre el camino hacia las bajas.</translation>
    </message>
    <message>
      <source>Spend your cells on reaching the cards that the foundations need next.</source>
      <translation>Usa las celdas para llegar a las próximas cartas que necesitan las bases.</translation>
    </message>
    <message>
      <source>A card that goes up leaves the table for good, and lets the next one follow. Digging anywhere else uses up room and gives none back.</source>
      <translation>Una carta que sube deja la mesa para siempre y da paso a la siguiente. Escarbar en otra parte gasta espacio y no lo devuelve.</translation>
    </message>
    <message>
      <source>Use an empty column to sort your cards, and fill it for good only when that work is done.</source>
      <translation>Usa la columna vacía para ordenar tus cartas, y no la ocupes del todo hasta haber terminado.</translation>
    </message>
    <message>
      <source>An empty column takes any card, so a mixed run can pass through it one part at a time. It can do that again and again, until you leave a card in it.</source>
      <translation>Una columna vacía admite cualquier carta, así que una escalera de varios palos puede pasar por ella tramo a tramo. Eso se puede repetir una y otra vez, hasta que dejes allí una carta.</translation>
    </message>
    <message>
      <source>Build on the same suit where you can, and think twice before you cover a card with another suit.</source>
      <translation>Apila sobre el mismo palo siempre que puedas, y piénsalo dos veces antes de tapar una carta con otro palo.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together. A card of another suit locks those under it until it finds a second place, so make their moves first.</source>
      <translation>Solo se mueven juntas las cartas de un mismo palo. Una de otro palo bloquea las de debajo hasta que encuentra otro lugar, así que mueve antes esas.</translation>
    </message>
    <message>
      <source>Deal a new row only when no useful move is left.</source>
      <translation>Reparte una fila nueva solo cuando no quede ninguna jugada útil.</translation>
    </message>
    <message>
      <source>A new row covers every column, mostly with cards that do not fit. First turn up what you can, and join the runs of each suit.</source>
      <translation>Una fila nueva tapa todas las columnas, casi siempre con cartas que no encajan. Antes, descubre todo lo que puedas y une las escaleras de cada palo.</translation>
    </message>
    <message>
      <source>Good habits</source>
      <extracomment>The title of a page: rules of thumb that good players keep to.</extracomment>
      <translation>Buenos hábitos</translation>
    </message>
    <message>
      <source>Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a worked example. They are here because a player who ignores them loses more games.</source>
      <translation>La mayoría de los errores van contra alguna de estas reglas prácticas. Las pistas y los análisis las mencionan, y cada una tiene un ejemplo comentado. Están aquí porque quien las ignora pierde más partidas.</translation>
    </message>
    <message>
      <source>In {deal}, the arrow shows a tempting move: {move}.</source>
      <extracomment>{deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.</extracomment>
      <translation>En {deal}, la flecha muestra una jugada tentadora: {move}.</translation>
    </message>
    <message>
      <source>The table, with an arrow for the tempting move.</source>
      <extracomment>Describes a picture to a screen reader.</extracomment>
      <translation>La mesa, con una flecha que señala la jugada tentadora.</translation>
    </message>
    <message>
      <source>An example</source>
      <extracomment>The headings of a habit's page.</extracomment>
      <translation>Un ejemplo</translation>
    </message>
    <message>
      <source>The better way</source>
      <translation>La línea mejor</translation>
    </message>
    <message>
      <source>All the habits</source>
      <translation>Todos los hábitos</translation>
    </message>
  </context>
  <context>
    <name>HallOfFameDialog</name>
    <message>
      <source>You</source>
      <extracomment>The name of a player who has given none.</extracomment>
      <translation>Tú</translation>
    </message>
    <message>
      <source>Fastest</source>
      <translation>Mejor tiempo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Menos jugadas</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Mejor puntuación</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>In a ranking.</extracomment>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mes</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Mystery Word</source>
      <translation>Palabra del misterio</translation>
    </message>
    <message>
      <source>Solved By</source>
      <translation>Resuelto por</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Leyendo...</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Desde siempre</translation>
    </message>
    <message>
      <source>{game} Hall of Fame</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Salón de la fama de {game}</translation>
    </message>
    <message>
      <source>Wins without help come first.</source>
      <translation>Primero van las victorias sin ayuda.</translation>
    </message>
    <message>
      <source>No wins here yet. Win a game, or import a Report Card.</source>
      <translation>Aún no hay victorias. Gana una partida o importa un boletín.</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Tiempo: {time}, jugadas: {moves}</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}, score {score}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Tiempo: {time}, jugadas: {moves}, puntos: {score}</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Boletines (*{suffix})</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Importar boletines</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Exportar a CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
      <source>Hall of Fame</source>
      <translation>Salón de la fama</translation>
    </message>
    <message>
      <source>Best &amp;Wins</source>
      <translation>Mejores &amp;victorias</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Juego:</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Reglas:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>&amp;Period:</source>
      <translation>&amp;Periodo:</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <source>Rank &amp;by:</source>
      <translation>&amp;Orden:</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Ordenar por</translation>
    </message>
    <message>
      <source>Best wins</source>
      <translation>Mejores victorias</translation>
    </message>
    <message>
      <source>&amp;Mystery Words</source>
      <translation>Palabras del &amp;misterio</translation>
    </message>
    <message>
      <source>Monthly Mysteries solved</source>
      <translation>Misterios del mes resueltos</translation>
    </message>
    <message>
      <source>Win every deal of a Monthly Mystery to earn its word.</source>
      <translation>Gana todos los repartos de un Misterio del mes para obtener su palabra.</translation>
    </message>
    <message>
      <source>&amp;Import Report Cards...</source>
      <translation>&amp;Importar boletines...</translation>
    </message>
    <message>
      <source>Take in the wins that other players have sent you</source>
      <translation>Incorpora las victorias que te han enviado otros jugadores</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Exportar a CSV...</translation>
    </message>
  </context>
  <context>
    <name>HallStore</name>
    <message>
      <source>Every win that could be read has been kept.</source>
      <translation>Se han conservado todas las victorias que se pudieron leer.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>The table of {game}, as it is dealt.</source>
      <extracomment>Describes a picture to a screen reader. {game} is such as "Klondike".</extracomment>
      <translation>La mesa de {game}, recién repartida.</translation>
    </message>
    <message>
      <source>The object</source>
      <extracomment>The headings of a game's page.</extracomment>
      <translation>El objetivo</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>El reparto</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Las reglas</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <source>Tips</source>
      <translation>Consejos</translation>
    </message>
    <message>
      <source>Try It</source>
      <translation>Pruébalo</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a few guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: aprende las reglas en la mesa de verdad, con unas pocas jugadas guiadas. Tu partida te espera.</translation>
    </message>
    <message>
      <source>You can play with {mouse} or with {keyboard}.</source>
      <extracomment>{mouse} and {keyboard} are links, with the next two texts.</extracomment>
      <translation>Puedes jugar con {mouse} o con {keyboard}.</translation>
    </message>
    <message>
      <source>the mouse</source>
      <translation>el ratón</translation>
    </message>
    <message>
      <source>the keyboard</source>
      <translation>el teclado</translation>
    </message>
    <message>
      <source>One click plays a card.</source>
      <translation>Basta un clic para jugar una carta.</translation>
    </message>
    <message>
      <source>The help file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>No se puede leer el archivo de ayuda {file} ({reason}).</translation>
    </message>
    <message>
      <source>This page has not been translated yet, so it is in English.</source>
      <translation>Esta página aún no está traducida, por lo que se muestra en inglés.</translation>
    </message>
    <message>
      <source>The English page has changed since this translation was made from it.</source>
      <translation>La página en inglés ha cambiado desde que se hizo esta traducción.</translation>
    </message>
    <message>
      <source>it is damaged</source>
      <extracomment>The {reason} that a help file cannot be read.</extracomment>
      <translation>está dañado</translation>
    </message>
    <message>
      <source>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to was way what when where which why will with you</source>
      <extracomment>Not shown. The small words of a question, which the help's search passes over.</extracomment>
      <translation>a al como cómo con cual cuál cuando cuándo de debo del donde dónde el en es esa ese eso esta está este esto favor hace hacer hago hay la las le lo los me mi mis o para por porque puede puedo que qué quiero se si son su te tu un una y yo</translation>
    </message>
  </context>
  <context>
    <name>Help contents</name>
    <message>
      <source>Welcome to SolonQt</source>
      <translation>Te damos la bienvenida a SolonQt</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>La ventana</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Los juegos</translation>
    </message>
    <message>
      <source>Deals and options</source>
      <translation>Repartos y opciones</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>El entrenador</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Logros</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenamiento</translation>
    </message>
    <message>
      <source>Saving and sharing</source>
      <translation>Guardar y compartir</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>Secret words</source>
      <translation>Palabras secretas</translation>
    </message>
    <message>
      <source>Appearance and access</source>
      <translation>Aspecto y accesibilidad</translation>
    </message>
    <message>
      <source>Other decks and your pictures</source>
      <translation>Otras barajas y tus imágenes</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Mensajes</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Glosario</translation>
    </message>
    <message>
      <source>Changing games</source>
      <translation>Cambiar de juego</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Redeal</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Rebarajar</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Pozo</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Palos completos</translation>
    </message>
    <message>
      <source>Fans</source>
      <translation>Abanicos</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Mazo</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>Descarte</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>Reserva</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Celdas</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>Bases</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <source>Scorecard</source>
      <translation>Tarjeta</translation>
    </message>
  </context>
  <context>
    <name>HelpWindow</name>
    <message>
      <source>Help page</source>
      <translation>Página de ayuda</translation>
    </message>
    <message>
      <source>{title} - SolonQt Help</source>
      <translation>{title} - Ayuda de SolonQt</translation>
    </message>
    <message>
      <source>Topics f&amp;ound: {count}</source>
      <translation>&amp;Temas encontrados: {count}</translation>
    </message>
    <message>
      <source>C&amp;ontents:</source>
      <translation>C&amp;ontenido:</translation>
    </message>
    <message>
      <source>The page could not be printed.</source>
      <translation>No se pudo imprimir la página.</translation>
    </message>
    <message>
      <source>You can play on. Installing SolonQt again restores the file.</source>
      <translation>Puedes seguir jugando. Si reinstalas SolonQt, el archivo se restaurará.</translation>
    </message>
    <message>
      <source>SolonQt Help</source>
      <translation>Ayuda de SolonQt</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Atrás</translation>
    </message>
    <message>
      <source>The page before (Alt+Left)</source>
      <translation>Página anterior (Alt+Izquierda)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>A&amp;delante</translation>
    </message>
    <message>
      <source>The page after (Alt+Right)</source>
      <translation>Página siguiente (Alt+Derecha)</translation>
    </message>
    <message>
      <source>Zoom O&amp;ut</source>
      <translation>&amp;Reducir</translation>
    </message>
    <message>
      <source>Smaller text (Ctrl+-)</source>
      <translation>Texto más pequeño (Ctrl+-)</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>A&amp;mpliar</translation>
    </message>
    <message>
      <source>Larger text (Ctrl++)</source>
      <translation>Texto más grande (Ctrl++)</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Imprimir...</translation>
    </message>
    <message>
      <source>Print this page (Ctrl+P)</source>
      <translation>Imprime esta página (Ctrl+P)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>&amp;Cerrar</translation>
    </message>
    <message>
      <source>Return to the game (Escape)</source>
      <translation>Vuelve a la partida (Escape)</translation>
    </message>
    <message>
      <source>&amp;Search:</source>
      <translation>&amp;Buscar:</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>A word or a question</source>
      <translation>Palabra o pregunta</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Contenido</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Topics found</source>
      <translation>Temas encontrados</translation>
    </message>
  </context>
  <context>
    <name>Hints</name>
    <message>
      <source>It is part of a sure win.</source>
      <translation>Es parte de una victoria segura.</translation>
    </message>
    <message>
      <source>It is worth doing before the redeal.</source>
      <translation>Conviene hacerlo antes de repartir de nuevo.</translation>
    </message>
    <message>
      <source>It is worth doing before new cards are dealt.</source>
      <translation>Conviene hacerlo antes de repartir cartas nuevas.</translation>
    </message>
    <message>
      <source>It begins a way to the hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Así abres camino hacia la carta oculta {pile:del}.</translation>
    </message>
    <message>
      <source>It begins a way to the next hidden card.</source>
      <translation>Así abres camino hacia la siguiente carta oculta.</translation>
    </message>
    <message>
      <source>This is a best guess.</source>
      <translation>Es solo una suposición.</translation>
    </message>
    <message>
      <source>The coach sees no useful move.</source>
      <translation>El entrenador no ve ninguna jugada útil.</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>La partida ya está ganada.</translation>
    </message>
    <message>
      <source>The coach looked at face-down cards for this hint.</source>
      <translation>Para esta pista, el entrenador miró las cartas ocultas.</translation>
    </message>
    <message>
      <source>The coach looked at what a redeal will bring for this hint.</source>
      <translation>Para esta pista, el entrenador miró lo que saldrá al repartir de nuevo.</translation>
    </message>
    <message>
      <source>The chance would fall from {before}% to {after}%.</source>
      <translation>La probabilidad bajaría del {before} % al {after} %.</translation>
    </message>
    <message>
      <source>Draw from the stock.</source>
      <translation>Roba del mazo.</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>Voltea el descarte.</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <extracomment>An order: gather the cards and deal them again.</extracomment>
      <translation>Rebaraja las cartas.</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>Reparte una fila nueva.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Empareja {card:el} con {other:el}.</translation>
    </message>
    <message>
      <source>Remove the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Retira {card:el}.</translation>
    </message>
    <message>
      <source>Play the {card} to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Sube {card:el} a la base.</translation>
    </message>
    <message>
      <source>Discard the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Retira {card:el}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <extracomment>Onto the discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Juega {card:el}.</translation>
    </message>
    <message>
      <source>Take the {card} back to {pile}.</source>
      <extracomment>From a foundation. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Baja {card:el} {pile:al}.</translation>
    </message>
    <message>
      <source>Move the {card} from {source} to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Mueve {card:el} {source:del} {pile:al}.</translation>
    </message>
    <message>
      <source>Move the {card} to {pile}.</source>
      <extracomment>{card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".</extracomment>
      <translation>Mueve {card:el} {pile:al}.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows, in the next pass.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Roba hasta que salga {card:el}, en la próxima pasada.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Roba hasta que salga {card:el}.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s), counting the turn of the waste.</source>
      <extracomment>Turning the waste over is one of the draws that are counted.</extracomment>
      <translation>
        <numerusform>Roba %n vez; voltear el descarte cuenta como una.</numerusform>
        <numerusform>Roba %n veces; voltear el descarte cuenta como una.</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw twice.</source>
      <translation>Roba dos veces.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s).</source>
      <translation>
        <numerusform>Roba %n vez.</numerusform>
        <numerusform>Roba %n veces.</numerusform>
      </translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>Así ganas la partida.</translation>
    </message>
    <message>
      <source>That brings new cards into play.</source>
      <translation>Así entran en juego cartas nuevas.</translation>
    </message>
    <message>
      <source>That brings up a card to play.</source>
      <translation>Así sale una carta que puedes jugar.</translation>
    </message>
    <message>
      <source>The {card} can then be removed.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Después podrás retirar {card:el}.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Después podrás subir {card:el} a la base.</translation>
    </message>
    <message>
      <source>The {card} can then go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Después podrás mover {card:el} {pile:al}.</translation>
    </message>
    <message>
      <source>The {card} can then be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Después podrás jugar {card:el}.</translation>
    </message>
    <message>
      <source>That shows more of the stock; the columns can wait.</source>
      <translation>Así ves más cartas del mazo; las columnas pueden esperar.</translation>
    </message>
    <message>
      <source>That shows more of the stock.</source>
      <translation>Así ves más cartas del mazo.</translation>
    </message>
    <message>
      <source>That opens a gap after the settled cards of each row.</source>
      <translation>Así se abre un hueco tras las cartas fijas de cada fila.</translation>
    </message>
    <message>
      <source>That gives the buried cards another chance.</source>
      <translation>Así las cartas atrapadas tienen otra oportunidad.</translation>
    </message>
    <message>
      <source>That completes a suit.</source>
      <translation>Así completas un palo.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Así sale una carta de la reserva.</translation>
    </message>
    <message>
      <source>That brings in a card from the stock.</source>
      <translation>Así entra una carta del mazo.</translation>
    </message>
    <message>
      <source>That brings in new cards from the stock.</source>
      <translation>Así entran cartas nuevas del mazo.</translation>
    </message>
    <message>
      <source>That turns up more than one hidden card.</source>
      <translation>Así descubres más de una carta oculta.</translation>
    </message>
    <message>
      <source>That shows the next reserve card.</source>
      <translation>Así ves la siguiente carta de la reserva.</translation>
    </message>
    <message>
      <source>That clears the reserve.</source>
      <translation>Así vacías la reserva.</translation>
    </message>
    <message>
      <source>It is safe there: no card needs it.</source>
      <extracomment>On the foundation: no card will need to be built on it.</extracomment>
      <translation>Ahí no hay riesgo: no hace falta para apoyar otras cartas.</translation>
    </message>
    <message>
      <source>That builds up its suit.</source>
      <translation>Así avanza su palo.</translation>
    </message>
    <message>
      <source>That leaves less to clear.</source>
      <translation>Así queda menos por despejar.</translation>
    </message>
    <message>
      <source>That thins out the stock.</source>
      <translation>Así aligeras el mazo.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Así liberas una celda.</translation>
    </message>
    <message>
      <source>That empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Así vacías {pile:el}.</translation>
    </message>
    <message>
      <source>That makes a longer run.</source>
      <extracomment>A run is cards in sequence that can move together.</extracomment>
      <translation>Así formas una escalera más larga.</translation>
    </message>
    <message>
      <source>That puts it in sequence.</source>
      <extracomment>The card comes to lie by the one that it follows.</extracomment>
      <translation>Así la carta queda en orden.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así destapas {card:el}.</translation>
    </message>
    <message>
      <source>That brings one more card into play.</source>
      <translation>Así entra en juego una carta más.</translation>
    </message>
    <message>
      <source>That completes the {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Así completas {pile:el}.</translation>
    </message>
    <message>
      <source>That settles it in its row.</source>
      <extracomment>A settled card is in its final place in its row.</extracomment>
      <translation>Así la carta queda fija en su fila.</translation>
    </message>
    <message>
      <source>That builds up a series.</source>
      <extracomment>A series is 4, 7, 10, king, or the like.</extracomment>
      <translation>Así avanza una serie.</translation>
    </message>
    <message>
      <source>That starts a series.</source>
      <translation>Así empiezas una serie.</translation>
    </message>
    <message>
      <source>That turns up a hidden card, and keeps to one suit.</source>
      <translation>Así descubres una carta oculta sin mezclar palos.</translation>
    </message>
    <message>
      <source>That turns up the last hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Así descubres la última carta oculta {pile:del}.</translation>
    </message>
    <message>
      <source>That turns up a hidden card.</source>
      <translation>Así descubres una carta oculta.</translation>
    </message>
    <message>
      <source>The {card} can then follow it.</source>
      <extracomment>Onto the same foundation or discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Después podrás poner encima {card:el}.</translation>
    </message>
    <message>
      <source>That uncovers a card that outranks the {card}.</source>
      <extracomment>{card} is on top of another column, and lower than the card that is uncovered.</extracomment>
      <translation>Así destapas una carta más alta que {card:el}.</translation>
    </message>
    <message>
      <source>The {card} can then move there, which turns up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Después podrás mover ahí {card:el} y descubrir una carta oculta.</translation>
    </message>
    <message>
      <source>That gives the {card} a place.</source>
      <extracomment>{card} can be built on the card that has just moved.</extracomment>
      <translation>Así tienes dónde poner {card:el}.</translation>
    </message>
    <message>
      <source>That makes room for the {card}.</source>
      <extracomment>{card} can be built on the card that has just been uncovered.</extracomment>
      <translation>Así le haces lugar {card:al}.</translation>
    </message>
    <message>
      <source>That empties {pile} for the {card}.</source>
      <extracomment>{pile} is such as "column 3". {card} is such as "five of clubs".</extracomment>
      <translation>Así vacías {pile:el} para {card:el}.</translation>
    </message>
    <message>
      <source>That changes the draws, so that the {card} shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top. {card} is such as "five of clubs".</extracomment>
      <translation>Así cambian las cartas que robas y sale {card:el}.</translation>
    </message>
    <message>
      <source>That opens a gap for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así abres un hueco para {card:el}.</translation>
    </message>
    <message>
      <source>That helps to free the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Eso ayuda a liberar {card:el}.</translation>
    </message>
    <message>
      <source>That begins to dig out the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así empiezas a desenterrar {card:el}.</translation>
    </message>
    <message>
      <source>That begins to dig for a hidden card.</source>
      <translation>Así empiezas a desenterrar una carta oculta.</translation>
    </message>
    <message>
      <source>That frees the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así liberas {card:el}, que puede subir a la base.</translation>
    </message>
    <message>
      <source>That frees the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así liberas {card:el}.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} would lose.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Si emparejaras {card:el} con {other:el}, perderías.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Emparejar {card:el} con {other:el} es peor.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Podrías mover {card:el} {pile:al}, pero perderías.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Podrías mover {card:el} {pile:al}, pero es peor.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero perderías.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero es peor.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías jugar {card:el}, pero perderías.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías jugar {card:el}, pero es peor.</translation>
    </message>
    <message>
      <source>The {card} could be played, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías jugar {card:el}, pero el entrenador prefiere no hacerlo.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it will show again later.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero volverá a salir más tarde.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it can wait.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero puede esperar.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero el entrenador prefiere no hacerlo.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but then the draws would skip the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Podrías subir {card:el} a la base, pero entonces no saldría {other:el} al robar.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws before you have seen them.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero cambiarían las cartas que robas antes de que las hayas visto.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws that follow.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Podrías subir {card:el} a la base, pero cambiarían las cartas que robas después.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Accuracy (1.1)</source>
      <extracomment>A column: the accuracy as version 1.1 measured it. Keep it short.</extracomment>
      <translation>Precisión (1.1)</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Dañada</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message>
      <source>Wins admitted: {count}.</source>
      <translation>Victorias admitidas: {count}.</translation>
    </message>
    <message>
      <source>They cannot be saved, and last only until the Hall is closed.</source>
      <extracomment>"They" are the wins that were admitted, however many.</extracomment>
      <translation>No se pueden guardar y solo durarán hasta que se cierre el Salón.</translation>
    </message>
    <message>
      <source>Refused: {reason}.</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Rechazado: {reason}.</translation>
    </message>
    <message>
      <source>Replaying the wins of {name}...</source>
      <extracomment>{name} is a player's name.</extracomment>
      <translation>Reproduciendo las victorias de {name}...</translation>
    </message>
    <message>
      <source>Refused win {number}: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Victoria {number} rechazada: {reason}</translation>
    </message>
    <message>
      <source>Admitted {game} #{deal}</source>
      <extracomment>{game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Admitida: {game} n.º {deal}</translation>
    </message>
    <message>
      <source>{name}: {admitted} admitted, {known} already here, {refused} refused</source>
      <extracomment>Numbers of wins. If your grammar depends on them, write "admitted: 3". {name} is a player's name.</extracomment>
      <translation>{name}: admitidas: {admitted}, ya incluidas: {known}, rechazadas: {refused}</translation>
    </message>
    <message numerus="yes">
      <source>...and %n more</source>
      <extracomment>More wins than are listed.</extracomment>
      <translation>
        <numerusform>...y %n más</numerusform>
        <numerusform>...y %n más</numerusform>
      </translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Importar boletines</translation>
    </message>
    <message>
      <source>Wins replayed</source>
      <translation>Victorias reproducidas</translation>
    </message>
    <message>
      <source>What was admitted and refused</source>
      <translation>Lo admitido y lo rechazado</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>Enter</source>
      <extracomment>The name of the key.</extracomment>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Esc Cancel</source>
      <extracomment>Each is a key, then what it does. Letters and F keys stay. Keep them short.</extracomment>
      <translation>Esc Cancelar</translation>
    </message>
    <message>
      <source>F2 New deal</source>
      <translation>F2 Repartir</translation>
    </message>
    <message>
      <source>F5 New game</source>
      <translation>F5 Nueva partida</translation>
    </message>
    <message>
      <source>F8 Review</source>
      <translation>F8 Analizar</translation>
    </message>
    <message>
      <source>F1 Help</source>
      <translation>F1 Ayuda</translation>
    </message>
    <message>
      <source>Arrows Move</source>
      <translation>Flechas Mover</translation>
    </message>
    <message>
      <source>Space Put down</source>
      <translation>Espacio Soltar</translation>
    </message>
    <message>
      <source>Backspace Erase</source>
      <translation>Retroceso Borrar</translation>
    </message>
    <message>
      <source>{keys} Suit</source>
      <extracomment>{keys} is keys to press.</extracomment>
      <translation>{keys} Palo</translation>
    </message>
    <message>
      <source>Enter Confirm</source>
      <extracomment>"or another digit" follows this.</extracomment>
      <translation>Enter Confirmar</translation>
    </message>
    <message>
      <source>or another digit</source>
      <translation>u otro dígito</translation>
    </message>
    <message>
      <source>{keys} To</source>
      <extracomment>{keys} are the keys that a typed move can go to, such as "1-7 F".</extracomment>
      <translation>{keys} Destino</translation>
    </message>
    <message>
      <source>{keys} From</source>
      <extracomment>{keys} are the keys that a typed move can start from, such as "1-7 S".</extracomment>
      <translation>{keys} Origen</translation>
    </message>
    <message>
      <source>U Undo</source>
      <translation>U Deshacer</translation>
    </message>
    <message>
      <source>P Peek</source>
      <translation>P Espiar</translation>
    </message>
    <message>
      <source>A Finish</source>
      <translation>A Completar</translation>
    </message>
    <message>
      <source>H Hint</source>
      <translation>H Pista</translation>
    </message>
    <message>
      <source>Esc End</source>
      <translation>Esc Terminar</translation>
    </message>
    <message>
      <source>L List moves</source>
      <translation>L Jugadas</translation>
    </message>
    <message>
      <source>D Deal a row</source>
      <translation>D Repartir fila</translation>
    </message>
    <message>
      <source>D Redeal</source>
      <translation>D Rebarajar</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Robar</translation>
    </message>
  </context>
  <context>
    <name>KeysPicture</name>
    <message>
      <source>Move from: 3   Move to: F</source>
      <extracomment>In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.</extracomment>
      <translation>Origen: 3   Destino: F</translation>
    </message>
  </context>
  <context>
    <name>Labels</name>
    <message>
      <source>{game} #{deal}</source>
      <extracomment>The title of a deal, such as "Klondike #24". Use your language's sign for "number". {game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} n.º {deal}</translation>
    </message>
    <message>
      <source>{game} (given cards)</source>
      <extracomment>The title of a game that was given card by card, and so has no deal number. {game} is such as "Klondike".</extracomment>
      <translation>{game} (cartas dadas)</translation>
    </message>
  </context>
  <context>
    <name>Lamp</name>
    <message>
      <source>Winnable: thinking</source>
      <translation>Ganable: pensando</translation>
    </message>
    <message>
      <source>Winnable: yes</source>
      <translation>Ganable: sí</translation>
    </message>
    <message>
      <source>Winnable: no</source>
      <translation>Ganable: no</translation>
    </message>
    <message>
      <source>Winnable: don't know</source>
      <translation>Ganable: no se sabe</translation>
    </message>
    <message>
      <source>Winnable: error</source>
      <translation>Ganable: error</translation>
    </message>
  </context>
  <context>
    <name>LanguageMenu</name>
    <message>
      <source>&amp;System</source>
      <extracomment>The language that the system is set to.</extracomment>
      <translation>Del &amp;sistema</translation>
    </message>
    <message>
      <source>Follow the language of your system</source>
      <translation>Usa el idioma de tu sistema</translation>
    </message>
    <message>
      <source>Show SolonQt in this language</source>
      <translation>Muestra SolonQt en este idioma</translation>
    </message>
  </context>
  <context>
    <name>Launch</name>
    <message>
      <source>SolonQt is already running, but it does not answer.</source>
      <translation>SolonQt ya está abierto, pero no responde.</translation>
    </message>
  </context>
  <context>
    <name>Ledger</name>
    <message>
      <source>Every past game that could be read has been kept.</source>
      <translation>Se han conservado todas las partidas anteriores que se pudieron leer.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Canfield</name>
    <message>
      <source>Your aim is to put every card on the foundations. The first card dealt was a 7, so in this deal each foundation starts with a 7. Send up the 7 of clubs.</source>
      <translation>Tu objetivo es llevar todas las cartas a las bases. La primera carta repartida fue un 7, así que en este reparto cada base empieza con un 7. Sube el 7 de tréboles.</translation>
    </message>
    <message>
      <source>The empty column was filled at once from the reserve. The reserve's top card is in play too: the 8 of hearts follows its 7.</source>
      <translation>La columna vacía se llenó al instante desde la reserva. La carta superior de la reserva también está en juego: el 8 de corazones sigue a su 7.</translation>
    </message>
    <message>
      <source>Columns go down in alternating colours, and they wrap round. So the red king goes on the black ace.</source>
      <translation>Las columnas bajan alternando colores, y después del as viene el rey. Por eso el rey rojo va sobre el as negro.</translation>
    </message>
    <message>
      <source>Each column that you empty brings out a reserve card. Put the black queen on the red king.</source>
      <translation>Cada columna que vacías saca una carta de la reserva. Pon la reina negra sobre el rey rojo.</translation>
    </message>
    <message>
      <source>And the red jack on the queen.</source>
      <translation>Y la jota roja sobre la reina.</translation>
    </message>
    <message>
      <source>A whole column may move at once. Take the ace, with all that lies on it, to the red 2.</source>
      <translation>Se puede mover una columna entera de una vez. Lleva el as, con todo lo que tiene encima, al 2 rojo.</translation>
    </message>
    <message>
      <source>A reserve card can also go on a column. Put the black 10 on the red jack.</source>
      <translation>Una carta de la reserva también puede ir a una columna. Pon el 10 negro sobre la jota roja.</translation>
    </message>
    <message>
      <source>A column's top card may move alone, but not part of a column. Move the 10 to the other red jack.</source>
      <translation>La carta superior de una columna puede moverse sola, pero una parte de la columna no. Mueve el 10 a la otra jota roja.</translation>
    </message>
    <message>
      <source>Click the stock to turn three cards onto the waste.</source>
      <translation>Haz clic en el mazo para pasar tres cartas al descarte.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. The 9 of hearts goes up. After the king, a foundation goes on with the ace.</source>
      <translation>Solo se puede jugar la carta superior del descarte. Sube el 9 de corazones. Después del rey, la base continúa con el as.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Put the red 4 on the black 5.</source>
      <translation>Así quedó libre la carta de debajo. Pon el 4 rojo sobre el 5 negro.</translation>
    </message>
    <message>
      <source>Those are the rules. When the stock is empty, click its place to go through it again. Work off the reserve first.</source>
      <translation>Esas son las reglas. Cuando se acabe el mazo, haz clic en su lugar para recorrerlo de nuevo. Ante todo, agota la reserva.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Klondike</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Tu objetivo es llevar todas las cartas a las cuatro bases. Cada una empieza con un as. Arrastra hasta allí el as de corazones o haz doble clic en él.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 6 on the black 7.</source>
      <translation>En una columna, una carta va sobre otra del valor inmediato superior y de distinto color. Pon el 6 rojo sobre el 7 negro.</translation>
    </message>
    <message>
      <source>The hidden card turned up by itself. A foundation goes up in one suit, so the 2 of hearts follows its ace.</source>
      <translation>La carta oculta se descubrió sola. Cada base sube con un solo palo, así que el 2 de corazones sigue a su as.</translation>
    </message>
    <message>
      <source>Face-up cards can move together. Take the black 7, with the 6 on it, to the red 8.</source>
      <translation>Las cartas boca arriba pueden moverse juntas. Lleva el 7 negro, con el 6 encima, al 8 rojo.</translation>
    </message>
    <message>
      <source>Only a king may go in an empty column. Move the king of spades there.</source>
      <translation>En una columna vacía solo puede ir un rey. Mueve allí el rey de picas.</translation>
    </message>
    <message>
      <source>Build on it in the same way: the red queen goes on the black king.</source>
      <translation>Sigue apilando de la misma manera: la reina roja va sobre el rey negro.</translation>
    </message>
    <message>
      <source>When the columns offer nothing, click the stock. It turns three cards onto the waste.</source>
      <translation>Cuando las columnas no ofrezcan nada, haz clic en el mazo. Pasarán tres cartas al descarte.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. Put the black 5 on the red 6.</source>
      <translation>Solo se puede jugar la carta superior del descarte. Pon el 5 negro sobre el 6 rojo.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Send the ace of clubs to its foundation.</source>
      <translation>Así quedó libre la carta de debajo. Sube el as de tréboles a su base.</translation>
    </message>
    <message>
      <source>You may pass cards by. Keep clicking the stock until it is empty.</source>
      <translation>Puedes dejar pasar cartas. Sigue haciendo clic en el mazo hasta que se acabe.</translation>
    </message>
    <message>
      <source>Click its empty place to turn the waste over, and draw again.</source>
      <translation>Haz clic en su lugar vacío para voltear el descarte, y vuelve a robar.</translation>
    </message>
    <message>
      <source>Because you took two cards out, other cards come to the top this time. The 3 of hearts can go up.</source>
      <translation>Como sacaste dos cartas, esta vez quedan arriba otras distintas. El 3 de corazones puede subir.</translation>
    </message>
    <message>
      <source>Those are all the rules. Turning up hidden cards is what wins.</source>
      <translation>Esas son todas las reglas. La clave para ganar es descubrir las cartas ocultas.</translation>
    </message>
  </context>
  <context>
    <name>Lessons</name>
    <message>
      <source>Your aim: {goal}</source>
      <extracomment>{goal} is a sentence, such as "Move every card to the foundations."</extracomment>
      <translation>Tu objetivo: {goal}</translation>
    </message>
    <message>
      <source>Those are all the rules, and this deal can be won.</source>
      <translation>Esas son todas las reglas, y este reparto se puede ganar.</translation>
    </message>
  </context>
  <context>
    <name>Lines</name>
    <message>
      <source>{line}, before its first move</source>
      <extracomment>{line} is "Your Line", "Better Line" or "Tempting Line".</extracomment>
      <translation>{line}, antes de la primera jugada</translation>
    </message>
    <message>
      <source>{line}, {number} of {count}: {move}</source>
      <extracomment>Such as "Better Line, 2 of 3: five of clubs to column 3". {move} is a move.</extracomment>
      <translation>{line}, {number} de {count}: {move}</translation>
    </message>
    <message>
      <source>The whole line</source>
      <extracomment>A heading over all the moves of a line.</extracomment>
      <translation>La línea completa</translation>
    </message>
    <message>
      <source>T&amp;empting Line</source>
      <extracomment>The moves that the player passed up, and was right to.</extracomment>
      <translation>Línea tenta&amp;dora</translation>
    </message>
    <message>
      <source>&amp;Better Line</source>
      <extracomment>The moves that should have been played.</extracomment>
      <translation>Línea &amp;mejor</translation>
    </message>
  </context>
  <context>
    <name>Lists</name>
    <message>
      <source>{first} {second}</source>
      <extracomment>Joins two whole sentences.</extracomment>
      <translation>{first} {second}</translation>
    </message>
    <message>
      <source>{first}, {rest}</source>
      <extracomment>Joins a list, of cards for instance. To give the list a form, pass it on to both parts.</extracomment>
      <translation>{first}, {rest}</translation>
    </message>
  </context>
  <context>
    <name>LookWatch</name>
    <message>
      <source>Your deck cannot be used, so the usual cards are back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Tu baraja no se puede usar, así que vuelven las cartas habituales. {cause}</translation>
    </message>
    <message>
      <source>Your picture cannot be used, so the usual one is back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Tu imagen no se puede usar, así que vuelve la habitual. {cause}</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Game</source>
      <extracomment>A menu.</extracomment>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <source>&amp;Other Deals Set Aside</source>
      <translation>&amp;Otros repartos apartados</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>&amp;Cambiar de juego</translation>
    </message>
    <message>
      <source>&amp;Save and Share</source>
      <translation>&amp;Guardar y compartir</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>A menu, with Undo, Redo and Pause.</extracomment>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <extracomment>The adviser that gives hints and reviews games.</extracomment>
      <translation>&amp;Entrenador</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>&amp;Resultados</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>&amp;Opciones</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation>&amp;Animación</translation>
    </message>
    <message>
      <source>&amp;Window Style</source>
      <translation>&amp;Estilo de ventana</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <extracomment>In a language with no Latin letters, add (Language), for a player who has come here by mistake.</extracomment>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <source>Card Si&amp;ze</source>
      <translation>&amp;Tamaño de las cartas</translation>
    </message>
    <message>
      <source>Light or &amp;Dark</source>
      <translation>Claro u &amp;oscuro</translation>
    </message>
    <message>
      <source>S&amp;how</source>
      <translation>&amp;Mostrar</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Reparte cartas nuevas, con las mismas opciones</translation>
    </message>
    <message>
      <source>New</source>
      <extracomment>On the toolbar: a new deal.</extracomment>
      <translation>Nuevo</translation>
    </message>
    <message>
      <source>&amp;New Game...</source>
      <translation>Nueva &amp;partida...</translation>
    </message>
    <message>
      <source>Choose a game and its options</source>
      <translation>Elige un juego y sus opciones</translation>
    </message>
    <message>
      <source>Games</source>
      <extracomment>On the toolbar: choose a game.</extracomment>
      <translation>Juegos</translation>
    </message>
    <message>
      <source>&amp;Restart This Deal</source>
      <translation>&amp;Reiniciar este reparto</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Vuelve a jugar las mismas cartas desde el principio</translation>
    </message>
    <message>
      <source>Select Deal N&amp;umber...</source>
      <translation>&amp;Elegir número de reparto...</translation>
    </message>
    <message>
      <source>Play the deal that has a given number</source>
      <translation>Juega el reparto que tiene un número determinado</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>&amp;Misterio del mes...</translation>
    </message>
    <message>
      <source>Win this month's deals, one after another, to earn its secret word</source>
      <translation>Gana los repartos de este mes, uno tras otro, para obtener su palabra secreta</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Deshace la última jugada</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>Play the undone move again</source>
      <translation>Repite la jugada deshecha</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Pee&amp;k	P</source>
      <translation>&amp;Espiar	P</translation>
    </message>
    <message>
      <source>Look at the next card of the stock (only with Draw 1)</source>
      <translation>Muestra la siguiente carta del mazo (solo con Robar 1)</translation>
    </message>
    <message>
      <source>&amp;Auto-finish	A</source>
      <translation>&amp;Autocompletar	A</translation>
    </message>
    <message>
      <source>Play out the rest of the game</source>
      <translation>Juega lo que queda de la partida</translation>
    </message>
    <message>
      <source>Auto-finish</source>
      <translation>Autocompletar</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pausa</translation>
    </message>
    <message>
      <source>Stop the clock and hide the cards</source>
      <translation>Detiene el reloj y oculta las cartas</translation>
    </message>
    <message>
      <source>&amp;Open Game...</source>
      <translation>&amp;Abrir partida...</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>Abre una partida guardada</translation>
    </message>
    <message>
      <source>&amp;Save Game As...</source>
      <translation>&amp;Guardar partida como...</translation>
    </message>
    <message>
      <source>Save this game as a file</source>
      <translation>Guarda esta partida en un archivo</translation>
    </message>
    <message>
      <source>&amp;Copy Game</source>
      <translation>&amp;Copiar partida</translation>
    </message>
    <message>
      <source>Copy this game as text, for a message or a forum</source>
      <translation>Copia esta partida como texto, para un mensaje o un foro</translation>
    </message>
    <message>
      <source>&amp;Paste Game</source>
      <translation>&amp;Pegar partida</translation>
    </message>
    <message>
      <source>Open the game, or the FreeCell board, that is on the clipboard</source>
      <translation>Abre la partida, o el tablero de Carta Blanca, que hay en el portapapeles</translation>
    </message>
    <message>
      <source>&amp;Statistics...</source>
      <translation>&amp;Estadísticas...</translation>
    </message>
    <message>
      <source>Show your results and past games</source>
      <translation>Muestra tus resultados y tus partidas anteriores</translation>
    </message>
    <message>
      <source>Report &amp;Card...</source>
      <extracomment>A certificate of the wins, like a school report.</extracomment>
      <translation>&amp;Boletín...</translation>
    </message>
    <message>
      <source>Show, print or send your secret words and wins</source>
      <translation>Muestra, imprime o envía tus palabras secretas y tus victorias</translation>
    </message>
    <message>
      <source>&amp;Hall of Fame...</source>
      <translation>&amp;Salón de la fama...</translation>
    </message>
    <message>
      <source>Show the best wins of your family or club</source>
      <translation>Muestra las mejores victorias de tu familia o de tu club</translation>
    </message>
    <message>
      <source>E&amp;xit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>Leave SolonQt; the game is kept</source>
      <translation>Cierra SolonQt; la partida se conserva</translation>
    </message>
    <message>
      <source>&amp;Hint	H</source>
      <translation>&amp;Pista	H</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees every card</source>
      <translation>Muestra una buena jugada y su motivo, según el entrenador que ve todas las cartas</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <source>&amp;Fair Hints</source>
      <extracomment>Fair: given without looking at any hidden card.</extracomment>
      <translation>Pistas &amp;honestas</translation>
    </message>
    <message>
      <source>Take hints from the fair coach, who sees only the cards that you have seen</source>
      <translation>Pide las pistas al entrenador honesto, que solo ve las cartas que tú has visto</translation>
    </message>
    <message>
      <source>Coach &amp;Pane</source>
      <extracomment>A panel beside the table.</extracomment>
      <translation>Panel del &amp;entrenador</translation>
    </message>
    <message>
      <source>Show your chances and the best moves beside the table, from the fair coach; it counts as an aid</source>
      <translation>Muestra junto a la mesa tus probabilidades y las mejores jugadas, según el entrenador honesto; cuenta como ayuda</translation>
    </message>
    <message>
      <source>&amp;Can I Still Win?</source>
      <translation>¿Aún puedo &amp;ganar?</translation>
    </message>
    <message>
      <source>Ask the coach who sees every card whether this position can be won</source>
      <translation>Pregunta al entrenador que ve todas las cartas si esta posición se puede ganar</translation>
    </message>
    <message>
      <source>Re&amp;wind to Winnable</source>
      <translation>&amp;Retroceder a posición ganable</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Vuelve a la última posición desde la que se puede ganar</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analizar...</translation>
    </message>
    <message>
      <source>Go through this game: your chances, your mistakes, and what was only luck</source>
      <translation>Repasa esta partida: tus probabilidades, tus errores y lo que fue pura suerte</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analizar</translation>
    </message>
    <message>
      <source>&amp;Show Me the Win</source>
      <translation>&amp;Mostrar cómo se gana</translation>
    </message>
    <message>
      <source>Let the coach play the game out; it is then not your win</source>
      <translation>Deja que el entrenador termine la partida; la victoria no será tuya</translation>
    </message>
    <message>
      <source>Winnable &amp;Lamp</source>
      <extracomment>A light in the status bar.</extracomment>
      <translation>&amp;Indicador de partida ganable</translation>
    </message>
    <message>
      <source>Show in the status bar whether the game can still be won</source>
      <translation>Muestra en la barra de estado si la partida aún se puede ganar</translation>
    </message>
    <message>
      <source>One-&amp;click Play</source>
      <translation>&amp;Jugar con un clic</translation>
    </message>
    <message>
      <source>One click plays a card: to a foundation if it can go there, or else to its best place</source>
      <translation>Un clic juega la carta: a una base, si puede subir, o si no, a su mejor lugar</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>Todas las &amp;opciones...</translation>
    </message>
    <message>
      <source>Show every option in one window</source>
      <translation>Muestra todas las opciones en una sola ventana</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Cartas y mesa...</translation>
    </message>
    <message>
      <source>Choose the card faces, the card back, the table and the volume</source>
      <translation>Elige las caras y el reverso de las cartas, la mesa y el volumen</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>Disposición para &amp;zurdos</translation>
    </message>
    <message>
      <source>Mirror the table, with the stock on the other side</source>
      <translation>Invierte la mesa, con el mazo al otro lado</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Sonido</translation>
    </message>
    <message>
      <source>Play quiet sounds</source>
      <translation>Reproduce sonidos suaves</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
      <source>Fill the screen with the table</source>
      <translation>Llena la pantalla con la mesa</translation>
    </message>
    <message>
      <source>&amp;Off</source>
      <extracomment>Of the animation.</extracomment>
      <translation>&amp;Desactivada</translation>
    </message>
    <message>
      <source>Cards move at once</source>
      <translation>Las cartas se mueven al instante</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Rápida</translation>
    </message>
    <message>
      <source>Cards move quickly</source>
      <translation>Las cartas se mueven rápido</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normal</translation>
    </message>
    <message>
      <source>Cards move at the usual speed</source>
      <translation>Las cartas se mueven a la velocidad habitual</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Lenta</translation>
    </message>
    <message>
      <source>Cards move slowly</source>
      <translation>Las cartas se mueven despacio</translation>
    </message>
    <message>
      <source>&amp;Classic</source>
      <translation>&amp;Clásico</translation>
    </message>
    <message>
      <source>Grey, bevelled menus and dialogs</source>
      <translation>Menús y diálogos grises, con relieve</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <extracomment>Of the window style.</extracomment>
      <translation>Del &amp;sistema</translation>
    </message>
    <message>
      <source>Menus and dialogs like those of your other programs</source>
      <translation>Menús y diálogos como los de tus otros programas</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>Cómo &amp;jugar</translation>
    </message>
    <message>
      <source>Show the rules of this game</source>
      <translation>Muestra las reglas de este juego</translation>
    </message>
    <message>
      <source>&amp;Contents</source>
      <translation>&amp;Contenido</translation>
    </message>
    <message>
      <source>Open the manual at its first page</source>
      <translation>Abre el manual en su primera página</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>&amp;Teclado</translation>
    </message>
    <message>
      <source>Show how to play with the keyboard</source>
      <translation>Muestra cómo jugar con el teclado</translation>
    </message>
    <message>
      <source>&amp;About SolonQt...</source>
      <translation>&amp;Acerca de SolonQt...</translation>
    </message>
    <message>
      <source>Show the version and the licences</source>
      <translation>Muestra la versión y las licencias</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;Volver a tu reparto</translation>
    </message>
    <message>
      <source>Return to the unfinished game that is waiting for you</source>
      <translation>Vuelve a la partida sin terminar que te espera</translation>
    </message>
    <message>
      <source>Send &amp;Cards Up</source>
      <translation>&amp;Subir cartas</translation>
    </message>
    <message>
      <source>Send Up</source>
      <extracomment>On the toolbar: play cards to the foundations.</extracomment>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Play every card that can go to a foundation now</source>
      <translation>Sube todas las cartas que ya pueden ir a una base</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>&amp;Terminar partida</translation>
    </message>
    <message>
      <source>Stop playing this deal, and see how far you got</source>
      <translation>Deja de jugar este reparto y muestra hasta dónde llegaste</translation>
    </message>
    <message>
      <source>&amp;Finish Won Games Automatically</source>
      <translation>Autoco&amp;mpletar las partidas ganadas</translation>
    </message>
    <message>
      <source>Once a game is sure to be won, the last cards play themselves</source>
      <translation>Cuando la victoria ya es segura, las últimas cartas se juegan solas</translation>
    </message>
    <message>
      <source>&amp;Reset Vegas Total...</source>
      <translation>Restable&amp;cer total de Vegas...</translation>
    </message>
    <message>
      <source>Start the running Vegas total again from zero</source>
      <translation>Pone a cero el total acumulado de Vegas</translation>
    </message>
    <message>
      <source>&amp;Toolbar</source>
      <translation>&amp;Barra de herramientas</translation>
    </message>
    <message>
      <source>Show the buttons above the table</source>
      <translation>Muestra los botones sobre la mesa</translation>
    </message>
    <message>
      <source>Typing &amp;Prompts</source>
      <translation>Indicaciones de &amp;teclado</translation>
    </message>
    <message>
      <source>Show the move being typed, and the keys that work now</source>
      <translation>Muestra la jugada que estás escribiendo y las teclas que sirven en cada momento</translation>
    </message>
    <message>
      <source>Pile &amp;Numbers</source>
      <translation>&amp;Números de los montones</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Muestra el número o la letra que se escribe para cada montón</translation>
    </message>
    <message>
      <source>&amp;Today...</source>
      <translation>&amp;Hoy...</translation>
    </message>
    <message>
      <source>Today's deals, puzzle and goals, and your streak</source>
      <translation>Los repartos, el ejercicio y los objetivos de hoy, y tu racha</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>Tr&amp;aining...</source>
      <translation>E&amp;ntrenamiento...</translation>
    </message>
    <message>
      <source>Solve puzzles that suit your strength, and your own past mistakes</source>
      <translation>Resuelve ejercicios a tu nivel y corrige tus propios errores</translation>
    </message>
    <message>
      <source>&amp;Tutor</source>
      <translation>&amp;Tutor</translation>
    </message>
    <message>
      <source>Stop at a mistake, say why, and offer to take it back; it counts as an aid</source>
      <translation>Te detiene ante un error, lo explica y ofrece deshacerlo; cuenta como ayuda</translation>
    </message>
    <message>
      <source>Show the &amp;Seen Stock</source>
      <translation>Mostrar el &amp;mazo visto</translation>
    </message>
    <message>
      <source>Show the stock cards that you have seen, in order; it counts as an aid</source>
      <translation>Muestra, en orden, las cartas del mazo que ya has visto; cuenta como ayuda</translation>
    </message>
    <message>
      <source>&amp;Awards...</source>
      <translation>&amp;Logros...</translation>
    </message>
    <message>
      <source>Show the awards that you have earned, and those still to earn</source>
      <translation>Muestra los logros que has conseguido y los que te faltan</translation>
    </message>
    <message>
      <source>&amp;Larger	+</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Aumentar	+</translation>
    </message>
    <message>
      <source>Make the cards larger, as far as they fit; Ctrl and the mouse wheel do it too</source>
      <translation>Agranda las cartas mientras quepan; también sirve Ctrl con la rueda del ratón</translation>
    </message>
    <message>
      <source>&amp;Smaller	-</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Reducir	-</translation>
    </message>
    <message>
      <source>Make the cards smaller; Ctrl and the mouse wheel do it too</source>
      <translation>Reduce las cartas; también sirve Ctrl con la rueda del ratón</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>Tamaño &amp;normal</translation>
    </message>
    <message>
      <source>Give the cards their usual size</source>
      <translation>Devuelve a las cartas su tamaño habitual</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Claro</translation>
    </message>
    <message>
      <source>Dark text in light windows</source>
      <translation>Texto oscuro en ventanas claras</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Oscuro</translation>
    </message>
    <message>
      <source>Light text in dark windows</source>
      <translation>Texto claro en ventanas oscuras</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>Como el &amp;sistema</translation>
    </message>
    <message>
      <source>Light or dark, as your other programs are</source>
      <translation>Claro u oscuro, igual que tus otros programas</translation>
    </message>
    <message>
      <source>&amp;Mouse or Keys...</source>
      <translation>Rató&amp;n o teclado...</translation>
    </message>
    <message>
      <source>Set several options at once, for playing as in Windows or as in 1992</source>
      <translation>Ajusta varias opciones a la vez, para jugar como en Windows o como en 1992</translation>
    </message>
    <message>
      <source>Ask Before &amp;Giving Up</source>
      <translation>Pre&amp;guntar antes de abandonar</translation>
    </message>
    <message>
      <source>Ask before a new deal or End Game makes this game a loss</source>
      <translation>Pregunta antes de que un nuevo reparto o Terminar partida den esta partida por perdida</translation>
    </message>
  </context>
  <context>
    <name>Medals</name>
    <message>
      <source>The month's bronze medal is yours!</source>
      <translation>¡La medalla de bronce del mes es tuya!</translation>
    </message>
    <message>
      <source>The month's silver medal is yours!</source>
      <translation>¡La medalla de plata del mes es tuya!</translation>
    </message>
    <message>
      <source>The month's gold medal is yours!</source>
      <translation>¡La medalla de oro del mes es tuya!</translation>
    </message>
    <message>
      <source>Bronze for {month}</source>
      <extracomment>{month} is such as "March 2027".</extracomment>
      <translation>Bronce en {month}</translation>
    </message>
    <message>
      <source>Silver for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Plata en {month}</translation>
    </message>
    <message>
      <source>Gold for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Oro en {month}</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Todos los días del mes: ¡el trofeo es tuyo!</translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for bronze.</source>
      <extracomment>Follows "3 days won."</extracomment>
      <translation>
        <numerusform>Falta %n día para el bronce.</numerusform>
        <numerusform>Faltan %n días para el bronce.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for silver.</source>
      <translation>
        <numerusform>Falta %n día para la plata.</numerusform>
        <numerusform>Faltan %n días para la plata.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for gold.</source>
      <translation>
        <numerusform>Falta %n día para el oro.</numerusform>
        <numerusform>Faltan %n días para el oro.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for a trophy.</source>
      <translation>
        <numerusform>Falta %n día para el trofeo.</numerusform>
        <numerusform>Faltan %n días para el trofeo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) won.</source>
      <translation>
        <numerusform>%n día ganado.</numerusform>
        <numerusform>%n días ganados.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>&amp;Do not ask again</source>
      <translation>No &amp;volver a preguntar</translation>
    </message>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>No se puede guardar el archivo {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>MouseOrKeysDialog</name>
    <message>
      <source>As in Windows, with the mouse</source>
      <translation>Como en Windows, con el ratón</translation>
    </message>
    <message>
      <source>One click plays a card. Won games finish themselves, and sound is on.</source>
      <translation>Un clic juega la carta. Las partidas ganadas se completan solas y hay sonido.</translation>
    </message>
    <message>
      <source>As in 1992, with the keys</source>
      <translation>Como en 1992, con el teclado</translation>
    </message>
    <message>
      <source>Type your moves on a quiet table, with numbered piles and prompts.</source>
      <translation>Escribe tus jugadas en una mesa silenciosa, con montones numerados e indicaciones.</translation>
    </message>
    <message>
      <source>Mouse or Keys</source>
      <translation>Ratón o teclado</translation>
    </message>
    <message>
      <source>How do you like to play?</source>
      <translation>¿Cómo te gusta jugar?</translation>
    </message>
    <message>
      <source>Click one, or press M or K. Mouse and keys both work either way, and the menus can change it all.</source>
      <extracomment>M and K are keys, and stay: mouse and keys.</extracomment>
      <translation>Haz clic, o pulsa M (ratón) o K (teclado). Ambos sirven siempre, y todo se cambia en los menús.</translation>
    </message>
  </context>
  <context>
    <name>MoveList</name>
    <message>
      <source>The deal</source>
      <extracomment>The cards as they were dealt, before the first move.</extracomment>
      <translation>El reparto</translation>
    </message>
    <message>
      <source>{number}. {move}</source>
      <extracomment>A numbered move, such as "12. Nine of clubs to column 3". {move} is a move.</extracomment>
      <translation>{number}. {move}</translation>
    </message>
  </context>
  <context>
    <name>Moves</name>
    <message>
      <source>{pile} now shows {card}</source>
      <extracomment>Spoken: {card} is the new top card of {pile}.</extracomment>
      <translation>{pile:el} muestra ahora {card:el}</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <extracomment>Moves as a list of moves names them. They are not orders.</extracomment>
      <translation>robar del mazo</translation>
    </message>
    <message>
      <source>turn the waste over</source>
      <translation>voltear el descarte</translation>
    </message>
    <message>
      <source>redeal</source>
      <extracomment>A move: the cards are gathered and dealt again.</extracomment>
      <translation>rebarajar</translation>
    </message>
    <message>
      <source>deal a new row</source>
      <translation>repartir una fila nueva</translation>
    </message>
    <message>
      <source>{card} with {other}</source>
      <extracomment>A move: the two cards leave as a pair. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} con {other}</translation>
    </message>
    <message>
      <source>{card} to the foundation</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} a la base</translation>
    </message>
    <message>
      <source>{card} to the discard pile</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} al pozo</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} {pile:al}</translation>
    </message>
    <message>
      <source>{card} from {source} to {pile}</source>
      <extracomment>A move: "seven of spades from column 1 to column 6". {card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card} {source:del} {pile:al}</translation>
    </message>
    <message>
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>robaste: {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>se completó un palo de {suit}</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
    <message>
      <source>{month}, Extra Mystery</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}, Misterio extra</translation>
    </message>
    <message>
      <source>{month} (solved)</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month} (resuelto)</translation>
    </message>
    <message>
      <source>&amp;Open the Envelope</source>
      <translation>&amp;Abrir el sobre</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jugar</translation>
    </message>
    <message>
      <source>Deal {number}, won</source>
      <extracomment>{number} counts the deals of the mystery, from 1.</extracomment>
      <translation>Reparto {number}, ganado</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Reparto {number}</translation>
    </message>
    <message>
      <source>Solved! The month's secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>¡Resuelto! La palabra secreta del mes es {word}.</translation>
    </message>
    <message numerus="yes">
      <source>Every deal can be won, and each is harder than the last. Win all %n to earn the month's secret word.</source>
      <translation>
        <numerusform>Todos los repartos se pueden ganar, y cada uno es más difícil que el anterior. Gana %n para obtener la palabra secreta del mes.</numerusform>
        <numerusform>Todos los repartos se pueden ganar, y cada uno es más difícil que el anterior. Gana los %n para obtener la palabra secreta del mes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Misterio del mes</translation>
    </message>
    <message>
      <source>&amp;Month:</source>
      <translation>&amp;Mes:</translation>
    </message>
    <message>
      <source>Sealed envelope</source>
      <translation>Sobre cerrado</translation>
    </message>
    <message>
      <source>This month's game is sealed inside. Win its run of deals to earn the month's secret word.</source>
      <translation>El juego de este mes está dentro del sobre. Gana su serie de repartos para obtener la palabra secreta del mes.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Repartos</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>Type a move, or use the arrows and Space. W reads the whole table, L lists the legal moves, and F1 opens the help.</source>
      <translation>Escribe una jugada o usa las flechas y Espacio. W lee toda la mesa, L enumera las jugadas válidas y F1 abre la ayuda.</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <extracomment>{move} is such as "five of clubs to column 3".</extracomment>
      <translation>Jugada deshecha: {move}.</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>La partida continúa.</translation>
    </message>
    <message>
      <source>Picked up the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Levantaste {card:el}.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <extracomment>Of a half-typed move, or of cards that were picked up and put back.</extracomment>
      <translation>Cancelado.</translation>
    </message>
    <message numerus="yes">
      <source>And %n more move(s).</source>
      <translation>
        <numerusform>Y %n jugada más.</numerusform>
        <numerusform>Y %n jugadas más.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>NewGameDialog</name>
    <message>
      <source>Games</source>
      <translation>Juegos</translation>
    </message>
    <message>
      <source>The Best Known</source>
      <extracomment>A heading over Klondike, Spider, FreeCell and a few more.</extracomment>
      <translation>Los más conocidos</translation>
    </message>
    <message>
      <source>Your Games</source>
      <extracomment>A heading over Klondike, Canfield, and the player's favourite and recent games.</extracomment>
      <translation>Tus juegos</translation>
    </message>
    <message>
      <source>No game has that name.</source>
      <translation>Ningún juego se llama así.</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <extracomment>Games won, of those played. It has room for about 18 letters.</extracomment>
      <translation>Ganadas: {won} de {played}</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Aún sin jugar</translation>
    </message>
    <message>
      <source>{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} espera en la jugada {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>Which game shall we deal?</source>
      <translation>¿A qué jugamos?</translation>
    </message>
    <message>
      <source>Find a game</source>
      <translation>Buscar un juego</translation>
    </message>
    <message>
      <source>Type a game's name to find it</source>
      <translation>Escribe el nombre de un juego</translation>
    </message>
    <message>
      <source>Favourite &amp;game</source>
      <extracomment>A check box: this game is one of the player's favourites.</extracomment>
      <translation>Juego &amp;favorito</translation>
    </message>
    <message>
      <source>K&amp;ind of deal:</source>
      <translation>Tipo de re&amp;parto:</translation>
    </message>
    <message>
      <source>C&amp;ontinue</source>
      <translation>C&amp;ontinuar</translation>
    </message>
    <message>
      <source>&amp;Deal</source>
      <extracomment>A button: deal the cards.</extracomment>
      <translation>&amp;Repartir</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>OptionControls</name>
    <message>
      <source>Other Options</source>
      <extracomment>A heading over those of a game's options that are only on or off.</extracomment>
      <translation>Otras opciones</translation>
    </message>
  </context>
  <context>
    <name>Options</name>
    <message>
      <source>&amp;Draw</source>
      <extracomment>A heading: how many cards are drawn at a time.</extracomment>
      <translation>&amp;Robar</translation>
    </message>
    <message>
      <source>Draw &amp;1</source>
      <translation>Robar &amp;1</translation>
    </message>
    <message>
      <source>Turn one card at a time from the stock</source>
      <translation>Las cartas del mazo se roban de una en una</translation>
    </message>
    <message>
      <source>Draw &amp;3</source>
      <translation>Robar &amp;3</translation>
    </message>
    <message>
      <source>Turn three cards at a time from the stock</source>
      <translation>Las cartas del mazo se roban de tres en tres</translation>
    </message>
    <message>
      <source>&amp;Scoring</source>
      <translation>&amp;Puntuación</translation>
    </message>
    <message>
      <source>St&amp;andard</source>
      <translation>&amp;Estándar</translation>
    </message>
    <message>
      <source>Score points for each useful move</source>
      <translation>Cada jugada útil suma puntos</translation>
    </message>
    <message>
      <source>&amp;Vegas (Dollars)</source>
      <translation>&amp;Vegas (dólares)</translation>
    </message>
    <message>
      <source>Pay $52 a deal and win $5 for each foundation card</source>
      <translation>Pagas $52 por reparto y ganas $5 por cada carta en las bases</translation>
    </message>
    <message>
      <source>&amp;None</source>
      <extracomment>No scoring.</extracomment>
      <translation>&amp;Ninguna</translation>
    </message>
    <message>
      <source>Keep no score</source>
      <translation>No se cuentan puntos</translation>
    </message>
    <message>
      <source>Vegas scoring</source>
      <translation>Puntuación Vegas</translation>
    </message>
    <message>
      <source>No scoring</source>
      <translation>Sin puntuación</translation>
    </message>
    <message>
      <source>&amp;Unlimited</source>
      <extracomment>Passes through the stock.</extracomment>
      <translation>&amp;Ilimitadas</translation>
    </message>
    <message>
      <source>Go through the stock as often as you like</source>
      <translation>Recorre el mazo tantas veces como quieras</translation>
    </message>
    <message>
      <source>&amp;Passes Through the Stock</source>
      <translation>P&amp;asadas por el mazo</translation>
    </message>
    <message>
      <source>One pass</source>
      <translation>Una pasada</translation>
    </message>
    <message>
      <source>Three passes</source>
      <translation>Tres pasadas</translation>
    </message>
    <message>
      <source>&amp;Limited to 3</source>
      <translation>&amp;Máximo 3</translation>
    </message>
    <message>
      <source>Three passes through the stock, as in the casino</source>
      <translation>Tres pasadas por el mazo, como en el casino</translation>
    </message>
    <message>
      <source>Let Part of a &amp;Run Move</source>
      <translation>Mover parte de una esca&amp;lera</translation>
    </message>
    <message>
      <source>Let any part of a column move to another</source>
      <translation>Permite mover cualquier parte de una columna a otra</translation>
    </message>
    <message>
      <source>Part of a run may move</source>
      <translation>Se puede mover parte de una escalera</translation>
    </message>
    <message>
      <source>King and Ace Are &amp;Neighbours</source>
      <translation>Re&amp;y y as consecutivos</translation>
    </message>
    <message>
      <source>Let kings and aces be played on each other</source>
      <translation>Permite jugar un as sobre un rey, y un rey sobre un as</translation>
    </message>
    <message>
      <source>King and ace are neighbours</source>
      <translation>Rey y as consecutivos</translation>
    </message>
    <message>
      <source>&amp;Limited to 3 (1 with Draw 1)</source>
      <translation>&amp;Máximo 3 (1 con Robar 1)</translation>
    </message>
    <message>
      <source>One pass with draw 1, three passes with draw 3</source>
      <translation>Una pasada con Robar 1, tres pasadas con Robar 3</translation>
    </message>
    <message>
      <source>Let Foundation Cards Come &amp;Back</source>
      <translation>&amp;Bajar cartas de las bases</translation>
    </message>
    <message>
      <source>Let a foundation card come back to a column</source>
      <translation>Permite que una carta de una base vuelva a una columna</translation>
    </message>
    <message>
      <source>Foundation cards come back</source>
      <translation>Se pueden bajar cartas de las bases</translation>
    </message>
    <message>
      <source>&amp;Suits</source>
      <translation>Pa&amp;los</translation>
    </message>
    <message>
      <source>&amp;1 Suit</source>
      <translation>&amp;1 palo</translation>
    </message>
    <message>
      <source>Spades only: the easy game</source>
      <translation>Solo picas: el juego fácil</translation>
    </message>
    <message>
      <source>&amp;2 Suits</source>
      <translation>&amp;2 palos</translation>
    </message>
    <message>
      <source>Spades and hearts: a fair fight</source>
      <translation>Picas y corazones: un duelo equilibrado</translation>
    </message>
    <message>
      <source>&amp;4 Suits</source>
      <translation>&amp;4 palos</translation>
    </message>
    <message>
      <source>All four suits: the hard game</source>
      <translation>Los cuatro palos: el juego difícil</translation>
    </message>
    <message>
      <source>Usual rules</source>
      <translation>Reglas habituales</translation>
    </message>
    <message>
      <source>&amp;Timed Game</source>
      <translation>Partida con &amp;tiempo</translation>
    </message>
    <message>
      <source>Time lowers the score, and a quick win earns a bonus</source>
      <translation>El tiempo resta puntos, y ganar rápido da una bonificación</translation>
    </message>
    <message>
      <source>Cu&amp;mulative Vegas Score</source>
      <translation>Ac&amp;umular puntuación Vegas</translation>
    </message>
    <message>
      <source>Carry the Vegas total from game to game</source>
      <translation>Conserva el total de Vegas de una partida a otra</translation>
    </message>
    <message>
      <source>Deal only games that have been proved winnable</source>
      <translation>Reparte solo partidas comprobadas como ganables</translation>
    </message>
    <message>
      <source>&amp;Any Deal</source>
      <translation>&amp;Cualquier reparto</translation>
    </message>
    <message>
      <source>Shuffle and deal, whether or not the game can be won</source>
      <translation>Baraja y reparte, se pueda ganar o no</translation>
    </message>
    <message>
      <source>Winnable: &amp;Easy</source>
      <translation>Ganable: &amp;fácil</translation>
    </message>
    <message>
      <source>Winnable: &amp;Medium</source>
      <translation>Ganable: &amp;medio</translation>
    </message>
    <message>
      <source>Winnable: &amp;Hard</source>
      <translation>Ganable: &amp;difícil</translation>
    </message>
    <message>
      <source>&amp;Winnable Deals Only</source>
      <translation>Solo r&amp;epartos ganables</translation>
    </message>
    <message>
      <source>O&amp;ff</source>
      <extracomment>Of auto-place.</extracomment>
      <translation>&amp;Desactivada</translation>
    </message>
    <message>
      <source>Cards go to the foundations only when you send them</source>
      <translation>Las cartas solo suben a las bases cuando tú las envías</translation>
    </message>
    <message>
      <source>Saf&amp;e Cards</source>
      <translation>Cartas se&amp;guras</translation>
    </message>
    <message>
      <source>Cards go up by themselves when that cannot lose the game</source>
      <translation>Las cartas suben solas cuando eso no puede costarte la partida</translation>
    </message>
    <message>
      <source>All &amp;Cards</source>
      <translation>Todas las &amp;cartas</translation>
    </message>
    <message>
      <source>Every card goes up as soon as it can</source>
      <translation>Cada carta sube en cuanto puede</translation>
    </message>
    <message>
      <source>&amp;Auto-place</source>
      <extracomment>A heading: which cards go to the foundations by themselves.</extracomment>
      <translation>&amp;Subida automática</translation>
    </message>
  </context>
  <context>
    <name>OptionsDialog</name>
    <message>
      <source>Play</source>
      <extracomment>A tab of All Options: how cards are played.</extracomment>
      <translation>Partida</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Entrenador</translation>
    </message>
    <message>
      <source>View</source>
      <extracomment>A tab of All Options, with what the View menu has.</extracomment>
      <translation>Ver</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Look and Sound</source>
      <translation>Aspecto y sonido</translation>
    </message>
    <message>
      <source>All Options</source>
      <translation>Todas las opciones</translation>
    </message>
  </context>
  <context>
    <name>OptionsMenu</name>
    <message>
      <source>Reset the Vegas total of {total}? The deal in play stays in it.</source>
      <extracomment>{total} is a sum of money, such as -$52.</extracomment>
      <translation>¿Restablecer el total de Vegas, que es de {total}? El reparto en curso seguirá contando.</translation>
    </message>
    <message>
      <source>Reset Total</source>
      <translation>Restablecer total</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>Other words</name>
    <message>
      <source>autocomplete, auto solve, auto win, finish automatically</source>
      <extracomment>Not shown. What players may type into the help's search to find one subject, apart by commas. Give the words of your language, as many as you like; so too in those below.</extracomment>
      <translation>autocompletar, completar automáticamente, terminar automáticamente, resolver solo</translation>
    </message>
    <message>
      <source>autoplay, auto move, auto collect</source>
      <translation>subida automática, juego automático, mover automáticamente, recoger cartas</translation>
    </message>
    <message>
      <source>new game, restart, random deal</source>
      <translation>nueva partida, juego nuevo, reiniciar, empezar de nuevo, reparto aleatorio</translation>
    </message>
    <message>
      <source>resign, surrender, forfeit, quit, do not ask again, confirmation</source>
      <translation>rendirse, abandonar, darse por vencido, no volver a preguntar, confirmación</translation>
    </message>
    <message>
      <source>unlimited undo, take back a move</source>
      <translation>deshacer ilimitado, deshacer jugada, volver atrás</translation>
    </message>
    <message>
      <source>game number, select game, seed</source>
      <translation>número de partida, número de juego, seleccionar juego, semilla</translation>
    </message>
    <message>
      <source>settings, preferences</source>
      <translation>ajustes, configuración, preferencias</translation>
    </message>
    <message>
      <source>tap to move, click to move, single click, single tap, one tap, quick play</source>
      <translation>tocar para mover, clic para mover, un solo clic, un toque, juego rápido</translation>
    </message>
    <message>
      <source>double click, double tap, touch screen</source>
      <translation>doble clic, doble toque, pantalla táctil, mouse</translation>
    </message>
    <message>
      <source>hotkey</source>
      <translation>atajo, tecla rápida, método abreviado</translation>
    </message>
    <message>
      <source>tutorial, how to play</source>
      <translation>tutorial, cómo jugar, principiante</translation>
    </message>
    <message>
      <source>draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3</source>
      <translation>robar una, robar tres, sacar una, sacar tres, sacar 1, sacar 3, de tres en tres</translation>
    </message>
    <message>
      <source>glossary, tableau, draw pile, home cell</source>
      <translation>glosario, vocabulario, tablero, talón, pila, fundación</translation>
    </message>
    <message>
      <source>favorite, change game</source>
      <translation>favorito, cambiar de juego, otro juego</translation>
    </message>
    <message>
      <source>winnable deals only, solvable, winning deals, difficulty, easy, level</source>
      <translation>solo repartos ganables, con solución, resoluble, dificultad, fácil, nivel</translation>
    </message>
    <message>
      <source>tactics, exercises, drills, Elo</source>
      <translation>táctica, ejercicios, problemas, puzles, rompecabezas, Elo</translation>
    </message>
    <message>
      <source>no more moves, out of moves</source>
      <translation>no quedan jugadas, sin movimientos, atascado</translation>
    </message>
    <message>
      <source>teacher, blunder check, warn of mistakes</source>
      <translation>profesor, maestro, avisar de errores</translation>
    </message>
    <message>
      <source>card counting, card tracker, deck order</source>
      <translation>contar cartas, seguimiento de cartas, orden del mazo</translation>
    </message>
    <message>
      <source>solver, solution, cheat</source>
      <translation>solucionador, solución, resolver, trampa</translation>
    </message>
    <message>
      <source>cardset, custom cards, import deck</source>
      <translation>juego de cartas propio, cartas personalizadas, importar baraja, naipes</translation>
    </message>
    <message>
      <source>photo, custom back, own image</source>
      <translation>foto, reverso personalizado, imagen propia</translation>
    </message>
    <message>
      <source>theme, skin, background, wallpaper, card back, change deck, colorblind</source>
      <translation>tema, fondo, tapete, reverso, dorso, cambiar baraja, daltónico, daltonismo</translation>
    </message>
    <message>
      <source>zoom, big cards, bigger cards, fullscreen, lefty</source>
      <translation>zoom, cartas grandes, agrandar cartas, pantalla completa, zurdo</translation>
    </message>
    <message>
      <source>dark mode, night mode, dark theme</source>
      <translation>modo oscuro, modo nocturno, tema oscuro</translation>
    </message>
    <message>
      <source>mute, music, sound effects</source>
      <translation>silenciar, silencio, música, efectos de sonido</translation>
    </message>
    <message>
      <source>timer, stopwatch</source>
      <translation>reloj, cronómetro, temporizador</translation>
    </message>
    <message>
      <source>stats, high score, win percentage</source>
      <translation>estadísticas, récord, mejor puntuación, puntaje, porcentaje de victorias</translation>
    </message>
    <message>
      <source>resume, autosave</source>
      <translation>reanudar, continuar, guardado automático, autoguardado</translation>
    </message>
    <message>
      <source>daily challenge, events, streak</source>
      <translation>desafío diario, reto diario, eventos, racha</translation>
    </message>
    <message>
      <source>achievement, badge, trophy, trophies</source>
      <translation>logro, insignia, premio, trofeo, trofeos</translation>
    </message>
    <message>
      <source>leaderboard</source>
      <translation>clasificación, ranking, tabla de posiciones</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Enlace: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>Try the puzzle first. Then the coach will talk.</source>
      <translation>Intenta primero el ejercicio. Después hablará el entrenador.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>El panel del entrenador está abierto. Tab lleva a sus jugadas.</translation>
    </message>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>El panel del entrenador se abrirá cuando salgas de los ejercicios.</translation>
    </message>
  </context>
  <context>
    <name>Piles</name>
    <message>
      <source>foundation of clubs</source>
      <extracomment>The names of piles have no article. Sentences pick their forms as {pile:form}.</extracomment>
      <translation>base de tréboles|el=la base de tréboles|al=a la base de tréboles|del=de la base de tréboles</translation>
    </message>
    <message>
      <source>foundation of diamonds</source>
      <translation>base de diamantes|el=la base de diamantes|al=a la base de diamantes|del=de la base de diamantes</translation>
    </message>
    <message>
      <source>foundation of hearts</source>
      <translation>base de corazones|el=la base de corazones|al=a la base de corazones|del=de la base de corazones</translation>
    </message>
    <message>
      <source>foundation of spades</source>
      <translation>base de picas|el=la base de picas|al=a la base de picas|del=de la base de picas</translation>
    </message>
    <message>
      <source>stock</source>
      <extracomment>The face-down pile that cards are drawn from.</extracomment>
      <translation>mazo|el=el mazo|al=al mazo|del=del mazo</translation>
    </message>
    <message>
      <source>waste</source>
      <extracomment>The face-up pile that drawn cards go to.</extracomment>
      <translation>descarte|el=el descarte|al=al descarte|del=del descarte</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, as in La Belle Lucie.</extracomment>
      <translation>abanico {number}|el=el abanico {number}|al=al abanico {number}|del=del abanico {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>A numbered place in a pyramid, a peak or a grid.</extracomment>
      <translation>lugar {number}|el=el lugar {number}|al=al lugar {number}|del=del lugar {number}</translation>
    </message>
    <message>
      <source>reserve</source>
      <extracomment>Canfield's pile of thirteen.</extracomment>
      <translation>reserva|el=la reserva|al=a la reserva|del=de la reserva</translation>
    </message>
    <message>
      <source>discard pile</source>
      <extracomment>The one pile that cards are played to in Golf, TriPeaks and Pyramid.</extracomment>
      <translation>pozo|el=el pozo|al=al pozo|del=del pozo</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>palo completo {number}|el=el palo completo {number}|al=al palo completo {number}|del=del palo completo {number}</translation>
    </message>
    <message>
      <source>foundation at {number} o'clock</source>
      <extracomment>A pile on a clock face.</extracomment>
      <translation>base de la hora {number}|el=la base de la hora {number}|al=a la base de la hora {number}|del=de la base de la hora {number}</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>celda {number}|el=la celda {number}|al=a la celda {number}|del=de la celda {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>columna {number}|el=la columna {number}|al=a la columna {number}|del=de la columna {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>tope del mazo|el=el tope del mazo|al=al tope del mazo|del=del tope del mazo</translation>
    </message>
  </context>
  <context>
    <name>PlayMenu</name>
    <message>
      <source>&amp;Hint (Looks at Face-down Cards)</source>
      <extracomment>The Hint item, while hints come from the coach who sees every card.</extracomment>
      <translation>&amp;Pista (mira las cartas ocultas)</translation>
    </message>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>Solo puedes espiar en una partida con Robar 1.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
      <source>This game cannot be finished automatically yet.</source>
      <translation>Esta partida aún no se puede autocompletar.</translation>
    </message>
    <message>
      <source>The next card is the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La siguiente carta es {card:el}.</translation>
    </message>
  </context>
  <context>
    <name>Podium</name>
    <message>
      <source>The three best wins</source>
      <translation>Las tres mejores victorias</translation>
    </message>
    <message>
      <source>Still to be won</source>
      <extracomment>An empty place on the podium.</extracomment>
      <translation>Puesto vacante</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>No printer is installed.</source>
      <translation>No hay ninguna impresora instalada.</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePanel</name>
    <message>
      <source>All Games</source>
      <translation>Todos los juegos</translation>
    </message>
    <message>
      <source>My Own Mistakes</source>
      <translation>Mis errores</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Resueltos: {solved} de {count}</translation>
    </message>
    <message>
      <source>&amp;Next Challenge</source>
      <translation>Siguiente &amp;desafío</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>S&amp;iguiente ejercicio</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>&amp;Saltar</translation>
    </message>
    <message>
      <source>Back to Your &amp;Deal</source>
      <extracomment>"Done" leaves the puzzles.</extracomment>
      <translation>Volver a &amp;tu reparto</translation>
    </message>
    <message>
      <source>&amp;Done</source>
      <translation>&amp;Terminar</translation>
    </message>
    <message>
      <source>&amp;Step On</source>
      <translation>Ava&amp;nzar</translation>
    </message>
    <message>
      <source>From the &amp;Start</source>
      <translation>Desde el ini&amp;cio</translation>
    </message>
    <message>
      <source>Retr&amp;y</source>
      <translation>Otra ve&amp;z</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>Ejercicios resueltos</translation>
    </message>
    <message>
      <source>Puzzles to train</source>
      <translation>Ejercicios para entrenar</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>Volver al &amp;análisis</translation>
    </message>
  </context>
  <context>
    <name>PuzzleWords</name>
    <message>
      <source>Puzzle of the Day</source>
      <translation>Ejercicio del día</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenamiento</translation>
    </message>
    <message>
      <source>Your rating: {rating}, up {change}</source>
      <translation>Tu nivel: {rating}, sube {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}, down {change}</source>
      <translation>Tu nivel: {rating}, baja {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Tu nivel: {rating}</translation>
    </message>
    <message>
      <source>The habit: {habit}</source>
      <extracomment>{habit} is its title, such as "Keep cells free", as a link to its page.</extracomment>
      <translation>El buen hábito: {habit}</translation>
    </message>
    <message>
      <source>A puzzle is practice. It costs your game nothing.</source>
      <translation>Los ejercicios son práctica. No afectan a tu partida.</translation>
    </message>
    <message>
      <source>That can still be taken back, so play on.</source>
      <translation>Eso aún tiene vuelta atrás, así que sigue jugando.</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>El entrenador está pensando...</translation>
    </message>
    <message>
      <source>Find the best move</source>
      <translation>Encuentra la mejor jugada</translation>
    </message>
    <message>
      <source>Move {number} of your {game} game broke a habit. This position turns on the same habit, and has a clearer answer.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>La jugada {number} de tu partida de {game} iba contra un buen hábito. Esta posición depende del mismo hábito y tiene una respuesta más clara.</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Encuentra una jugada mejor</translation>
    </message>
    <message>
      <source>In {deal}, move {number} was a mistake: {move}.</source>
      <extracomment>{deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".</extracomment>
      <translation>En {deal}, la jugada {number} fue un error: {move}.</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a puzzle is.</extracomment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>This game can still be won, but most moves lose it.</source>
      <translation>Esta partida aún se puede ganar, pero la mayoría de las jugadas pierden.</translation>
    </message>
    <message>
      <source>Most moves here spoil your chances.</source>
      <translation>Aquí la mayoría de las jugadas reducen tus probabilidades.</translation>
    </message>
    <message>
      <source>Your answer is your first move that cannot be taken back.</source>
      <translation>Tu respuesta es la primera jugada que no tenga vuelta atrás.</translation>
    </message>
    <message>
      <source>You may draw as often as you like.</source>
      <translation>Puedes robar cuantas veces quieras.</translation>
    </message>
    <message>
      <source>Draw with care: the next pass will turn up other cards than this one.</source>
      <translation>Roba con cuidado: en la próxima pasada saldrán cartas distintas.</translation>
    </message>
    <message>
      <source>Solved</source>
      <extracomment>The verdicts on a try at a puzzle.</extracomment>
      <translation>Resuelto</translation>
    </message>
    <message>
      <source>Not that one</source>
      <translation>Esa no es</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Tu jugada</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La respuesta</translation>
    </message>
    <message>
      <source>That was the last one</source>
      <translation>Ese era el último</translation>
    </message>
    <message>
      <source>No puzzle here</source>
      <translation>Aquí no hay ejercicios</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Resueltos: {solved} de {count}</translation>
    </message>
    <message>
      <source>There are more puzzles in Training, in the Coach menu.</source>
      <translation>Hay más ejercicios en Entrenamiento, en el menú Entrenador.</translation>
    </message>
    <message>
      <source>No mistake of yours is waiting just now. Review a game, and its mistakes will come back here until you have solved them.</source>
      <translation>Por ahora no tienes errores pendientes. Analiza una partida, y sus errores volverán aquí hasta que los resuelvas.</translation>
    </message>
    <message>
      <source>Left out, since many moves would do there: move {numbers}.</source>
      <extracomment>{numbers} is a list of one or more moves' numbers, such as "12 and 30".</extracomment>
      <translation>Jugadas omitidas, porque ahí servían muchas otras: {numbers}.</translation>
    </message>
  </context>
  <context>
    <name>RankedMoves</name>
    <message>
      <source>Best moves</source>
      <translation>Mejores jugadas</translation>
    </message>
    <message>
      <source>The chance of winning is then {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>La probabilidad de ganar sería del {chance}.</translation>
    </message>
  </context>
  <context>
    <name>Record errors</name>
    <message>
      <source>there are {count} cards here; give one board, of 52 cards</source>
      <translation>aquí hay {count} cartas; escribe un solo tablero, de 52 cartas</translation>
    </message>
    <message>
      <source>{text} cannot be read as cards; leave only the cards on that line</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} no se puede leer como cartas; deja solo las cartas en esa línea</translation>
    </message>
    <message>
      <source>only boards of FreeCell, Pyramid and TriPeaks can be read; for another game, give a record with a "pack:" line</source>
      <translation>solo se pueden leer tableros de Carta Blanca, Pirámide y TriPeaks; para otro juego, usa un registro con una línea "pack:"</translation>
    </message>
    <message>
      <source>this shows a game under way; give the cards as they were dealt</source>
      <translation>esto muestra una partida empezada; escribe las cartas tal como se repartieron</translation>
    </message>
    <message>
      <source>this deal needs rows of {rows} cards, then the stock; it has lines of {counts}</source>
      <translation>este reparto necesita filas de {rows} cartas y luego el mazo; tiene líneas de {counts}</translation>
    </message>
    <message>
      <source>the cells hold more cards than there are cells: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>en las celdas hay más cartas de las que caben: {cards}</translation>
    </message>
    <message>
      <source>the cards do not lie in {columns} columns; give each column a line that starts with a colon</source>
      <translation>las cartas no forman {columns} columnas; escribe cada columna en una línea que empiece con dos puntos</translation>
    </message>
    <message>
      <source>deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits</source>
      <translation>deal no puede ser {value}; debe ser un número entero desde 1, de 20 dígitos como máximo</translation>
    </message>
    <message>
      <source>deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here</source>
      <translation>el reparto {value} no existe en este juego; aquí los números "ms" llegan hasta 31999</translation>
    </message>
    <message>
      <source>{value} is a deal of another game</source>
      <translation>{value} es un reparto de otro juego</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>este documento tiene formato; guárdalo como texto sin formato</translation>
    </message>
    <message>
      <source>this is far more text than one game needs</source>
      <translation>esto es mucho más texto del que necesita una partida</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>línea {line}: {cause}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>la jugada {number}, {move}, no es válida. {reason}</translation>
    </message>
    <message>
      <source>a second record starts here; keep one at a time</source>
      <translation>aquí empieza un segundo registro; deja solo uno</translation>
    </message>
    <message>
      <source>the record is empty</source>
      <translation>el registro está vacío</translation>
    </message>
    <message>
      <source>a game record starts with the line "solonqt 1"</source>
      <translation>un registro de partida empieza con la línea "solonqt 1"</translation>
    </message>
    <message>
      <source>unknown key {key} is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>se ignora la clave desconocida {key}</translation>
    </message>
    <message>
      <source>{text} is not part of the record and is ignored</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} no forma parte del registro y se ignora</translation>
    </message>
    <message>
      <source>{text} stands among the moves; remove it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} está en medio de las jugadas; quítalo</translation>
    </message>
    <message>
      <source>{text} has no key, such as "moves:", before it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>a {text} le falta delante una clave, como "moves:"</translation>
    </message>
    <message>
      <source>format version {version} needs a newer SolonQt</source>
      <translation>la versión {version} del formato requiere un SolonQt más reciente</translation>
    </message>
    <message>
      <source>there is no format version {version}</source>
      <translation>no existe la versión {version} del formato</translation>
    </message>
    <message>
      <source>{text} must come after the line "solonqt 1"</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} debe ir después de la línea "solonqt 1"</translation>
    </message>
    <message>
      <source>{text} is not a card; cards look like AS, 7H, TD or 10D</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} no es una carta; las cartas se escriben como AS, 7H, TD o 10D</translation>
    </message>
    <message>
      <source>the pack lacks {missing}, and has {extra} too often</source>
      <extracomment>The placeholders are lists of cards, such as "AS, 7H".</extracomment>
      <translation>cartas que faltan en la baraja: {missing}; cartas que sobran: {extra}</translation>
    </message>
    <message>
      <source>the pack lacks {missing}</source>
      <translation>cartas que faltan en la baraja: {missing}</translation>
    </message>
    <message>
      <source>the pack has {extra} too often</source>
      <translation>cartas que sobran en la baraja: {extra}</translation>
    </message>
    <message>
      <source>this game cannot start from a "position:"</source>
      <translation>este juego no puede empezar desde una "position:"</translation>
    </message>
    <message>
      <source>{text} must start with the key of a pile, and each is given once</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} debe empezar con la tecla de un montón, y cada montón se indica una sola vez</translation>
    </message>
    <message>
      <source>the foundation with {card} does not run up in suit from its ace</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>la base con {card:el} no sube por palo desde su as</translation>
    </message>
    <message>
      <source>cell {cell} holds more than one card</source>
      <translation>la celda {cell} tiene más de una carta</translation>
    </message>
    <message>
      <source>in column {column}, no deal or move can have put {card} on {under}</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>en la columna {column}, ningún reparto ni jugada pudo poner {card} sobre {under}</translation>
    </message>
    <message>
      <source>these moves need a board above them, or a title such as "FreeCell #1"</source>
      <translation>estas jugadas necesitan un tablero encima, o un título como "FreeCell #1"</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>no se puede leer el archivo ({reason})</translation>
    </message>
    <message>
      <source>a record may be at most 1 MB</source>
      <translation>un registro puede ocupar 1 MB como máximo</translation>
    </message>
    <message>
      <source>a record may hold at most 50,000 moves</source>
      <translation>un registro puede tener 50 000 jugadas como máximo</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has no "moves:" line</source>
      <translation>el registro parece estar cortado: le falta la línea "moves:"</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has {found} of its {count} moves</source>
      <translation>el registro parece estar cortado: tiene {found} de sus {count} jugadas</translation>
    </message>
    <message>
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>al registro le falta la línea "{key}:"</translation>
    </message>
    <message>
      <source>a record has "{first}:" or "{second}:", but not both</source>
      <translation>un registro lleva "{first}:" o "{second}:", pero no ambos</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} aparece dos veces, como {first} y como {second}</translation>
    </message>
    <message>
      <source>{key} cannot be {value} and is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} no puede ser {value} y se ignora</translation>
    </message>
    <message>
      <source>some undone moves are ignored: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>se ignoran algunas jugadas deshechas: {reason}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like 3a, 32 or 1h</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>la jugada {number}, {text}, no se entiende; las jugadas se escriben como 3a, 32 o 1h</translation>
    </message>
    <message>
      <source>game cannot be {value}; the nearest are: {games}</source>
      <translation>game no puede ser {value}; los más parecidos son: {games}</translation>
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of: {allowed}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} no puede ser {value}; los valores posibles son: {allowed}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>la jugada {number}, {text}, no se entiende; las jugadas se escriben como S-S, 3-5 o 7-F</translation>
    </message>
  </context>
  <context>
    <name>Refusals</name>
    <message>
      <source>There are no cards in the stock.</source>
      <translation>No hay cartas en el mazo.</translation>
    </message>
    <message>
      <source>There are no cards in the waste. Draw first.</source>
      <translation>No hay cartas en el descarte. Roba primero.</translation>
    </message>
    <message>
      <source>There are no cards in that column.</source>
      <translation>No hay cartas en esa columna.</translation>
    </message>
    <message>
      <source>There are no cards in that fan.</source>
      <translation>No hay cartas en ese abanico.</translation>
    </message>
    <message>
      <source>There are no cards in the reserve.</source>
      <translation>No hay cartas en la reserva.</translation>
    </message>
    <message>
      <source>There are no cards on that foundation.</source>
      <translation>No hay cartas en esa base.</translation>
    </message>
    <message>
      <source>There are no passes left.</source>
      <translation>No quedan más pasadas.</translation>
    </message>
    <message>
      <source>There are no redeals left.</source>
      <translation>Ya no puedes rebarajar más veces.</translation>
    </message>
    <message>
      <source>That card is not next on the foundation.</source>
      <translation>Esa carta no es la que sigue en la base.</translation>
    </message>
    <message>
      <source>That card is not one above or below the discard.</source>
      <translation>Esa carta no vale uno más ni uno menos que la del pozo.</translation>
    </message>
    <message>
      <source>Only a king goes on an empty column.</source>
      <translation>En una columna vacía solo puede ir un rey.</translation>
    </message>
    <message>
      <source>Colours must alternate.</source>
      <translation>Los colores deben alternarse.</translation>
    </message>
    <message>
      <source>Suits must match.</source>
      <translation>Los palos deben coincidir.</translation>
    </message>
    <message>
      <source>That card is out of sequence.</source>
      <translation>Esa carta no sigue el orden.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are.</source>
      <translation>Las cartas de las bases se quedan donde están.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>Las cartas de las bases se quedan donde están. En el menú Opciones puedes permitir que bajen.</translation>
    </message>
    <message>
      <source>Part of a run cannot move: take the whole column or its top card.</source>
      <translation>No se puede mover parte de una escalera: lleva toda la columna o su carta superior.</translation>
    </message>
    <message>
      <source>Only one card at a time can make that move.</source>
      <translation>Esa jugada solo se puede hacer con una carta a la vez.</translation>
    </message>
    <message>
      <source>That pile does not have that many face-up cards.</source>
      <translation>Ese montón no tiene tantas cartas boca arriba.</translation>
    </message>
    <message>
      <source>An empty fan stays empty.</source>
      <translation>Un abanico vacío se queda vacío.</translation>
    </message>
    <message>
      <source>Cards go only to the discard pile.</source>
      <translation>Las cartas solo pueden ir al pozo.</translation>
    </message>
    <message>
      <source>Stock cards cannot be played in this game.</source>
      <translation>En este juego no se pueden jugar las cartas del mazo.</translation>
    </message>
    <message>
      <source>Cards cannot be put there.</source>
      <translation>Ahí no se pueden poner cartas.</translation>
    </message>
    <message>
      <source>That card has nowhere to go just now.</source>
      <translation>Por ahora, esa carta no tiene adónde ir.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>La carta ya está ahí.</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>Ese montón no existe en este juego.</translation>
    </message>
    <message>
      <source>After F, name a suit: C, D, H or S.</source>
      <extracomment>The letters are keys, and stay: clubs, diamonds, hearts, spades.</extracomment>
      <translation>Después de F, indica un palo: C (tréboles), D (diamantes), H (corazones) o S (picas).</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>La partida ya está ganada.</translation>
    </message>
    <message>
      <source>This game has no stock.</source>
      <translation>Este juego no tiene mazo.</translation>
    </message>
    <message>
      <source>That card is face down.</source>
      <translation>Esa carta está boca abajo.</translation>
    </message>
    <message>
      <source>That card is still covered.</source>
      <translation>Esa carta sigue cubierta.</translation>
    </message>
    <message>
      <source>There is no card in that place.</source>
      <translation>No hay ninguna carta en ese lugar.</translation>
    </message>
    <message>
      <source>There is no card in that cell.</source>
      <translation>No hay ninguna carta en esa celda.</translation>
    </message>
    <message>
      <source>That cell already holds a card.</source>
      <translation>Esa celda ya tiene una carta.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Todas las celdas están ocupadas.</translation>
    </message>
    <message>
      <source>A card cannot move from one cell to another.</source>
      <translation>Una carta no puede pasar de una celda a otra.</translation>
    </message>
    <message>
      <source>After C, give the number of a cell.</source>
      <extracomment>C is a key, and stays.</extracomment>
      <translation>Después de C, indica el número de una celda.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in alternating colours.</source>
      <translation>Las cartas solo se mueven juntas si bajan en orden alternando colores.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Las cartas solo se mueven juntas si bajan en orden y son del mismo palo.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in rank.</source>
      <translation>Las cartas solo se mueven juntas si bajan en orden.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Una columna vacía se queda vacía.</translation>
    </message>
    <message>
      <source>Only a card one rank below the base goes on an empty column.</source>
      <translation>En una columna vacía solo puede ir una carta que valga uno menos que el valor inicial.</translation>
    </message>
    <message>
      <source>Cards are not built on each other in this game.</source>
      <translation>En este juego las cartas no se colocan unas sobre otras.</translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>La escalera es demasiado larga para las celdas y columnas libres: solo puedes mover ahí %n carta.</numerusform>
        <numerusform>La escalera es demasiado larga para las celdas y columnas libres: solo puedes mover ahí %n cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells: only %n can move.</source>
      <translation>
        <numerusform>La escalera es demasiado larga para las celdas libres: solo puedes mover %n carta.</numerusform>
        <numerusform>La escalera es demasiado larga para las celdas libres: solo puedes mover %n cartas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Those two cards do not add up to 13.</source>
      <translation>Esas dos cartas no suman 13.</translation>
    </message>
    <message>
      <source>Only a king leaves alone. Pair this card with one that makes 13.</source>
      <translation>Solo el rey se retira sin pareja. Empareja esta carta con otra para sumar 13.</translation>
    </message>
    <message>
      <source>No other column shows a higher card of that suit.</source>
      <translation>Ninguna otra columna muestra una carta más alta de ese palo.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Un palo se retira por sí mismo en cuanto va del rey al as.</translation>
    </message>
    <message>
      <source>The top row starts with fours, the second with threes and the third with twos.</source>
      <translation>La fila de arriba empieza con cuatros, la segunda con treses y la tercera con doses.</translation>
    </message>
    <message>
      <source>That place takes the card three ranks higher in the same suit.</source>
      <translation>Ese lugar admite la carta del mismo palo que vale tres más.</translation>
    </message>
    <message>
      <source>The card there is out of place, so nothing can be built on it.</source>
      <translation>Esa carta está mal colocada, así que no se puede poner nada encima.</translation>
    </message>
    <message>
      <source>That place is complete.</source>
      <translation>Ese lugar ya está completo.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when it is empty.</source>
      <translation>Un lugar de la fila de abajo solo admite una carta si está vacío.</translation>
    </message>
    <message>
      <source>Only aces go to the discard pile.</source>
      <translation>Al pozo solo van los ases.</translation>
    </message>
    <message>
      <source>A card can move only to a gap.</source>
      <translation>Una carta solo puede ir a un hueco.</translation>
    </message>
    <message>
      <source>Only a two goes at the start of a row.</source>
      <translation>Al principio de una fila solo puede ir un dos.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>Un hueco que sigue a un rey o a otro hueco no admite nada.</translation>
    </message>
    <message>
      <source>That gap takes the card that follows its left neighbour in suit.</source>
      <translation>Ese hueco admite la carta que sigue, en el mismo palo, a la de su izquierda.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Pon una carta en cada columna antes de repartir otra fila.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Este reparto tiene las mismas reglas para todos.</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>La partida está en pausa.</translation>
    </message>
    <message>
      <source>No card can move. Click the stock or press D to redeal.</source>
      <extracomment>D is a key, and stays.</extracomment>
      <translation>No se puede mover ninguna carta. Haz clic en el mazo o pulsa D para repartir de nuevo.</translation>
    </message>
    <message>
      <source>Your {game} game is waiting: {key} returns to it.</source>
      <extracomment>{game} is such as "Klondike", and {key} is "Ctrl+B".</extracomment>
      <translation>Tu partida de {game} te espera: vuelve a ella con {key}.</translation>
    </message>
    <message>
      <source>This game is won. Press F2 to deal another.</source>
      <translation>Esta partida está ganada. Pulsa F2 para repartir otra.</translation>
    </message>
    <message>
      <source>This game is over. You can play on, but it no longer counts.</source>
      <translation>Esta partida terminó. Puedes seguir jugando, pero ya no cuenta.</translation>
    </message>
    <message>
      <source>This is practice: it gives no result and no secret word.</source>
      <translation>Esto es una práctica: no da resultado ni palabra secreta.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}. It is your best.</source>
      <translation>Fin de la ronda: {total}, con un par de {par}. Es tu mejor ronda.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Fin de la ronda: {total}, con un par de {par}.</translation>
    </message>
    <message>
      <source>The rest of this game can play itself.</source>
      <translation>El resto de esta partida puede jugarse solo.</translation>
    </message>
  </context>
  <context>
    <name>Report Card errors</name>
    <message>
      <source>it has no record of the moves</source>
      <translation>no incluye el registro de las jugadas</translation>
    </message>
    <message>
      <source>it has no date that can be read</source>
      <translation>no tiene una fecha legible</translation>
    </message>
    <message>
      <source>its record does not replay: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>su registro no se puede reproducir: {reason}</translation>
    </message>
    <message>
      <source>its moves do not win the game</source>
      <translation>sus jugadas no ganan la partida</translation>
    </message>
    <message>
      <source>the coach finished the game</source>
      <translation>la partida la terminó el entrenador</translation>
    </message>
    <message>
      <source>it was a practice game</source>
      <translation>era una partida de práctica</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>no se puede leer el archivo ({reason})</translation>
    </message>
    <message>
      <source>a Report Card may be at most 8 MB</source>
      <translation>un boletín puede ocupar 8 MB como máximo</translation>
    </message>
    <message>
      <source>the Report Card has no name on it</source>
      <translation>el boletín no lleva nombre</translation>
    </message>
    <message>
      <source>the Report Card holds no wins</source>
      <translation>el boletín no contiene victorias</translation>
    </message>
    <message>
      <source>a Report Card may hold at most 5,000 wins</source>
      <translation>un boletín puede contener 5000 victorias como máximo</translation>
    </message>
    <message>
      <source>a PDF holds no moves; ask for the file from Save to Send</source>
      <translation>un PDF no contiene jugadas; pide el archivo que se crea con Guardar para enviar</translation>
    </message>
    <message>
      <source>the Report Card is damaged or cut short; ask for it again</source>
      <translation>el boletín está dañado o incompleto; pídelo de nuevo</translation>
    </message>
    <message>
      <source>this is not a Report Card file</source>
      <translation>este archivo no es un boletín</translation>
    </message>
    <message>
      <source>the file holds more than one Report Card</source>
      <translation>el archivo contiene más de un boletín</translation>
    </message>
    <message>
      <source>this Report Card needs a newer SolonQt</source>
      <translation>este boletín requiere un SolonQt más reciente</translation>
    </message>
  </context>
  <context>
    <name>ReportCardDialog</name>
    <message>
      <source>Report Card</source>
      <translation>Boletín</translation>
    </message>
    <message numerus="yes">
      <source>Print &amp;all %n page(s)</source>
      <translation>
        <numerusform>Imprimir &amp;todo (%n página)</numerusform>
        <numerusform>Imprimir &amp;todo (%n páginas)</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>No se pudo imprimir el boletín.</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Guardar como PDF</translation>
    </message>
    <message>
      <source>PDF files (*.pdf)</source>
      <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Type your name first: the Hall of Fame lists it.</source>
      <translation>Escribe primero tu nombre: aparecerá en el Salón de la fama.</translation>
    </message>
    <message>
      <source>Save to Send</source>
      <translation>Guardar para enviar</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Boletines (*{suffix})</translation>
    </message>
    <message>
      <source>Send {file} to whoever keeps the Hall of Fame. They take it in there with Import Report Cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Envía {file} a quien lleve el Salón de la fama. Podrá incorporarlo con Importar boletines.</translation>
    </message>
    <message>
      <source>It holds your best wins. Lesser ones that did not fit: {count}.</source>
      <translation>Contiene tus mejores victorias. Otras menores que no cupieron: {count}.</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Add pages that list every secret word, on paper and in the PDF</source>
      <translation>Añade páginas con todas las palabras secretas, en papel y en el PDF</translation>
    </message>
    <message>
      <source>&amp;Card</source>
      <extracomment>A tab: the Report Card itself.</extracomment>
      <translation>&amp;Boletín</translation>
    </message>
    <message>
      <source>&amp;Words and Wins</source>
      <translation>&amp;Palabras y victorias</translation>
    </message>
    <message>
      <source>Secret words and the wins that earned them</source>
      <translation>Palabras secretas y las victorias con que se obtuvieron</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Imprimir...</translation>
    </message>
    <message>
      <source>Save as P&amp;DF...</source>
      <translation>Guardar como P&amp;DF...</translation>
    </message>
    <message>
      <source>&amp;Save to Send...</source>
      <translation>Guardar para &amp;enviar...</translation>
    </message>
    <message>
      <source>Save a file that another player's Hall of Fame can take in</source>
      <translation>Guarda un archivo que otro jugador puede incorporar a su Salón de la fama</translation>
    </message>
  </context>
  <context>
    <name>Revealed</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Se ha conservado todo lo que se pudo leer.</translation>
    </message>
  </context>
  <context>
    <name>Review</name>
    <message>
      <source>Inaccuracy</source>
      <extracomment>The three marks of a chess review, from the mildest.</extracomment>
      <translation>Imprecisión</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Error</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Error grave</translation>
    </message>
    <message>
      <source>This move lost the game.</source>
      <translation>Con esta jugada se perdió la partida.</translation>
    </message>
    <message>
      <source>This move lost the game, but that could not have been known.</source>
      <translation>Con esta jugada se perdió la partida, pero era imposible saberlo.</translation>
    </message>
    <message>
      <source>No move has been made yet.</source>
      <translation>Aún no se ha hecho ninguna jugada.</translation>
    </message>
    <message>
      <source>You decided nothing, and stopping here gives up your chances.</source>
      <translation>No llegaste a decidir nada, y al parar aquí renuncias a tus posibilidades.</translation>
    </message>
    <message>
      <source>No one move was a clear mistake, but small slips added up.</source>
      <translation>Ninguna jugada fue un error claro, pero se acumularon pequeños descuidos.</translation>
    </message>
    <message>
      <source>You won, though move {worst} put the game at risk.</source>
      <extracomment>{worst} and {losing} are the numbers of moves.</extracomment>
      <translation>Ganaste, aunque la jugada {worst} puso en riesgo la partida.</translation>
    </message>
    <message>
      <source>You played well, and won.</source>
      <translation>Jugaste bien y ganaste.</translation>
    </message>
    <message>
      <source>This deal could not be won, but there is something to learn at move {worst}.</source>
      <translation>Este reparto no se podía ganar, pero hay algo que aprender de la jugada {worst}.</translation>
    </message>
    <message>
      <source>You played well; this deal could not be won.</source>
      <translation>Jugaste bien; este reparto no se podía ganar.</translation>
    </message>
    <message>
      <source>This deal could not be won.</source>
      <translation>Este reparto no se podía ganar.</translation>
    </message>
    <message>
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Esta partida aún se puede ganar, aunque la jugada {worst} la puso en riesgo.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but this game can still be won: play on.</source>
      <translation>Tus decisiones fueron buenas, pero esta partida aún se puede ganar: sigue jugando.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, and there was a better one.</source>
      <translation>La partida se perdió en la jugada {losing}, y había otra mejor.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game by bad luck; the one to learn from is move {worst}.</source>
      <translation>La partida se perdió en la jugada {losing} por mala suerte; la que tiene algo que enseñarte es la {worst}.</translation>
    </message>
    <message>
      <source>You played well; move {losing} lost the game, but you could not have known.</source>
      <translation>Jugaste bien; la partida se perdió en la jugada {losing}, pero no podías saberlo.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, but you could not have known.</source>
      <translation>La partida se perdió en la jugada {losing}, pero no podías saberlo.</translation>
    </message>
    <message>
      <source>Move {worst} cost you the most.</source>
      <translation>La jugada {worst} fue la que más cara te salió.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but stopping here gives up your chances.</source>
      <translation>Tus decisiones fueron buenas, pero al parar aquí renuncias a tus posibilidades.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>El entrenador no encuentra errores en tu juego.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Jugada mejor</translation>
    </message>
    <message>
      <source>Well found</source>
      <extracomment>A heading over a hard decision that the player got right.</extracomment>
      <translation>Bien visto</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and other cards that matter in yellow.</source>
      <translation>Tu jugada está marcada en azul, y las otras cartas que importan, en amarillo.</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and the better one in orange.</source>
      <translation>Tu jugada está marcada en azul, y la mejor, en naranja.</translation>
    </message>
    <message>
      <source>Your moves are judged only on the cards that you had seen.</source>
      <translation>Tus jugadas se juzgan solo según las cartas que habías visto.</translation>
    </message>
    <message>
      <source>Here the graph only shows how your chances rose and fell.</source>
      <translation>Aquí el gráfico solo muestra cómo subieron y bajaron tus probabilidades.</translation>
    </message>
    <message>
      <source>It made a win less likely.</source>
      <translation>La jugada hizo menos probable la victoria.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>La jugada echó a perder una victoria segura.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Te costó alrededor de %n punto de probabilidad de ganar.</numerusform>
        <numerusform>Te costó unos %n puntos de probabilidad de ganar.</numerusform>
      </translation>
    </message>
    <message>
      <source>Good luck</source>
      <extracomment>A heading: the player was lucky. It is not a wish.</extracomment>
      <translation>Golpe de suerte</translation>
    </message>
    <message>
      <source>What turned up made a win more likely.</source>
      <translation>Lo que salió hizo más probable la victoria.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up added about %n point(s) to your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Lo que salió sumó alrededor de %n punto a tu probabilidad.</numerusform>
        <numerusform>Lo que salió sumó unos %n puntos a tu probabilidad.</numerusform>
      </translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Mala suerte</translation>
    </message>
    <message>
      <source>What turned up made a win less likely.</source>
      <translation>Lo que salió hizo menos probable la victoria.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up took about %n point(s) off your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Lo que salió restó alrededor de %n punto a tu probabilidad.</numerusform>
        <numerusform>Lo que salió restó unos %n puntos a tu probabilidad.</numerusform>
      </translation>
    </message>
    <message>
      <source>After this move, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Tras esta jugada, la probabilidad de ganar rondaba el {chance}.</translation>
    </message>
    <message>
      <source>At the start, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Al principio, la probabilidad de ganar rondaba el {chance}.</translation>
    </message>
    <message>
      <source>Seeing every card</source>
      <extracomment>A heading over what the coach who sees every card has found.</extracomment>
      <translation>Con todo a la vista</translation>
    </message>
    <message>
      <source>With the best play</source>
      <extracomment>The same heading, in a game that hides no card.</extracomment>
      <translation>Con las mejores jugadas</translation>
    </message>
    <message>
      <source>Winning move</source>
      <extracomment>A heading over the move that would have won.</extracomment>
      <translation>Jugada ganadora</translation>
    </message>
    <message>
      <source>With every card seen, the game could still be won.</source>
      <translation>Viendo todas las cartas, la partida aún se podía ganar.</translation>
    </message>
    <message>
      <source>With every card seen, this deal could be won.</source>
      <translation>Viendo todas las cartas, este reparto se podía ganar.</translation>
    </message>
    <message>
      <source>Even with every card seen, this deal could not be won.</source>
      <translation>Ni siquiera viendo todas las cartas se podía ganar este reparto.</translation>
    </message>
    <message>
      <source>Even with every card seen, the game could no longer be won.</source>
      <translation>Ni siquiera viendo todas las cartas se podía ganar ya la partida.</translation>
    </message>
    <message>
      <source>The game could still be won.</source>
      <translation>La partida aún se podía ganar.</translation>
    </message>
    <message>
      <source>This deal could be won.</source>
      <translation>Este reparto se podía ganar.</translation>
    </message>
    <message>
      <source>The game could no longer be won.</source>
      <translation>La partida ya no se podía ganar.</translation>
    </message>
    <message>
      <source>There is no accuracy, since no choice of yours had a win at stake.</source>
      <translation>No se calcula la precisión, porque ninguna decisión tuya ponía en juego la victoria.</translation>
    </message>
    <message>
      <source>No accuracy</source>
      <extracomment>A heading, in a game that had no decision to judge.</extracomment>
      <translation>Precisión: sin datos</translation>
    </message>
    <message>
      <source>Accuracy is how well your decisions kept your chances. Forced moves and luck do not count.</source>
      <translation>La precisión mide cuánto conservaron tus decisiones tu probabilidad de ganar. Las jugadas forzadas y la suerte no cuentan.</translation>
    </message>
    <message>
      <source>If you gave up now, it would be {accuracy}.</source>
      <extracomment>"It" is the accuracy. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Si abandonaras ahora, sería del {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy so far</source>
      <extracomment>A heading, in a game that has not ended.</extracomment>
      <translation>Precisión hasta ahora</translation>
    </message>
    <message>
      <source>Giving up a game that still had chances counts as a decision.</source>
      <translation>Abandonar una partida que aún tenía posibilidades cuenta como una decisión.</translation>
    </message>
    <message>
      <source>Without that, your accuracy was {accuracy}.</source>
      <extracomment>"That" is giving up. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Sin contar eso, tu precisión fue del {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy, with giving up</source>
      <extracomment>A heading: the figure counts giving up as a decision. Keep it short.</extracomment>
      <translation>Precisión, con el abandono</translation>
    </message>
    <message>
      <source>Your choices</source>
      <translation>Tus decisiones</translation>
    </message>
    <message>
      <source>Luck</source>
      <extracomment>The luck of the cards that turned up.</extracomment>
      <translation>Suerte</translation>
    </message>
    <message>
      <source>Winnable</source>
      <extracomment>These three say whether the game could be won from a position.</extracomment>
      <translation>Ganable</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdida</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Incierta</translation>
    </message>
    <message>
      <source>Inaccuracies: {count}</source>
      <extracomment>The three marks of a review, from the least costly to the most, as in chess.</extracomment>
      <translation>Imprecisiones: {count}</translation>
    </message>
    <message>
      <source>Mistakes: {count}</source>
      <translation>Errores: {count}</translation>
    </message>
    <message>
      <source>Blunders: {count}</source>
      <translation>Errores graves: {count}</translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message>
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Review of {deal}</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Análisis de {deal}</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>El entrenador está pensando...</translation>
    </message>
    <message>
      <source>Legend</source>
      <extracomment>What the colours of the graph mean. A screen reader reads out any longer name unasked.</extracomment>
      <translation>Leyenda</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>Progreso del análisis</translation>
    </message>
    <message>
      <source>Notes</source>
      <extracomment>The comments of the coach on one move.</extracomment>
      <translation>Comentarios</translation>
    </message>
    <message>
      <source>&amp;Your Line</source>
      <extracomment>The moves that the player made.</extracomment>
      <translation>&amp;Tu línea</translation>
    </message>
    <message>
      <source>Step through your moves on the table</source>
      <translation>Recorre tus jugadas en la mesa, paso a paso</translation>
    </message>
    <message>
      <source>Step through the other moves on the table</source>
      <translation>Recorre las otras jugadas en la mesa, paso a paso</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <source>Go to the deal</source>
      <translation>Ir al reparto</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Jugada anterior</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Jugada siguiente</translation>
    </message>
    <message>
      <source>Go to the last move</source>
      <translation>Ir a la última jugada</translation>
    </message>
    <message>
      <source>&amp;Next Mistake</source>
      <translation>&amp;Siguiente error</translation>
    </message>
    <message>
      <source>&amp;Play Through</source>
      <extracomment>Runs through the moves by itself, like a film.</extracomment>
      <translation>Re&amp;producir</translation>
    </message>
    <message>
      <source>&amp;Winning Line</source>
      <extracomment>The moves that would have won.</extracomment>
      <translation>Línea &amp;ganadora</translation>
    </message>
    <message>
      <source>Watch the coach win, from the last position where it could</source>
      <translation>Mira cómo gana el entrenador desde la última posición en que podía hacerlo</translation>
    </message>
    <message>
      <source>&amp;Try Again</source>
      <translation>&amp;Reintentar</translation>
    </message>
    <message>
      <source>Look for the better moves yourself, as puzzles on the table</source>
      <translation>Busca por tu cuenta las mejores jugadas, como ejercicios en la mesa</translation>
    </message>
    <message>
      <source>Play From &amp;Here</source>
      <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
      <source>Go on from this position, as practice</source>
      <translation>Continúa desde esta posición, como práctica</translation>
    </message>
  </context>
  <context>
    <name>Rules</name>
    <message>
      <source>The ace of spades starts the discard pile, in the middle.</source>
      <translation>El as de picas inicia el pozo, en el centro.</translation>
    </message>
    <message>
      <source>Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.</source>
      <translation>Doce cartas, de un dos a un rey, inician las bases, en sentido horario a partir de las cinco.</translation>
    </message>
    <message>
      <source>A king goes on an ace.</source>
      <translation>Un rey va sobre un as.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher, of any suit.</source>
      <translation>Una carta va sobre otra que valga uno más, de cualquier palo.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the other colour.</source>
      <translation>Una carta va sobre otra que valga uno más y sea del otro color.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the same suit.</source>
      <translation>Una carta va sobre otra que valga uno más y sea del mismo palo.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher or lower and of the same suit.</source>
      <translation>Una carta va sobre otra que valga uno más o uno menos y sea del mismo palo.</translation>
    </message>
    <message>
      <source>Only the top card of a pile moves, one card at a time.</source>
      <translation>Solo se mueve la carta superior de un montón, de una en una.</translation>
    </message>
    <message>
      <source>Cards that are built on each other make a run, and any part of it moves as one.</source>
      <translation>Las cartas colocadas en orden forman una escalera, que se puede mover entera o en parte.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Las cartas solo se mueven juntas si bajan en orden y son del mismo palo.</translation>
    </message>
    <message>
      <source>Cards that are built on each other move as one run, of at most one card more than there are empty cells.</source>
      <translation>Las cartas colocadas en orden se mueven juntas, en una escalera de como máximo una carta más que celdas libres haya.</translation>
    </message>
    <message>
      <source>Each empty column doubles the number of cards that can move together, unless they go there.</source>
      <translation>Cada columna vacía duplica el número de cartas que pueden moverse juntas, salvo que vayan a ella.</translation>
    </message>
    <message>
      <source>Any face-up card can move, and takes along all the cards on it, in any order.</source>
      <translation>Cualquier carta boca arriba se puede mover, y se lleva todas las que tenga encima, estén o no en orden.</translation>
    </message>
    <message>
      <source>Either a whole column moves, or just its top card.</source>
      <translation>Se mueve la columna entera o solo su carta superior.</translation>
    </message>
    <message>
      <source>An empty column takes anything that can move.</source>
      <translation>Una columna vacía admite todo lo que se pueda mover.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with any cards that move with it.</source>
      <translation>Una columna vacía solo admite un rey, con las cartas que se muevan con él.</translation>
    </message>
    <message>
      <source>An empty column takes only a card one rank below the base, with any cards that move with it.</source>
      <translation>Una columna vacía solo admite una carta que valga uno menos que el valor inicial, con las que se muevan con ella.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Una columna vacía se queda vacía.</translation>
    </message>
    <message>
      <source>No card can be moved to an empty fan.</source>
      <translation>No se puede mover ninguna carta a un abanico vacío.</translation>
    </message>
    <message>
      <source>One card starts a foundation, and its rank is the base.</source>
      <translation>Una carta inicia una base, y su valor es el valor inicial.</translation>
    </message>
    <message>
      <source>The rank of the card at the bottom of column 1 is the base. The other three cards of that rank start foundations.</source>
      <translation>La carta del fondo de la columna 1 fija el valor inicial. Las otras tres cartas de ese valor inician sus bases.</translation>
    </message>
    <message>
      <source>The kings are moved to the bottom of their columns.</source>
      <translation>Los reyes pasan al fondo de sus columnas.</translation>
    </message>
    <message>
      <source>The aces are then taken away, and leave four gaps.</source>
      <translation>Después se retiran los ases, que dejan cuatro huecos.</translation>
    </message>
    <message>
      <source>The aces start the foundations.</source>
      <translation>Los ases inician las bases.</translation>
    </message>
    <message>
      <source>One card starts the discard pile.</source>
      <translation>Una carta inicia el pozo.</translation>
    </message>
    <message numerus="yes">
      <source>The game is played with %n pack(s) of 52 cards.</source>
      <translation>
        <numerusform>Se juega con %n baraja de 52 cartas.</numerusform>
        <numerusform>Se juega con %n barajas de 52 cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of the cards (is/are) face down.</source>
      <translation>
        <numerusform>De esas cartas, %n está boca abajo.</numerusform>
        <numerusform>De esas cartas, %n están boca abajo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) (is/are) dealt to the cells.</source>
      <translation>
        <numerusform>Se reparte %n carta a las celdas.</numerusform>
        <numerusform>Se reparten %n cartas a las celdas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The reserve holds %n card(s).</source>
      <translation>
        <numerusform>La reserva tiene %n carta.</numerusform>
        <numerusform>La reserva tiene %n cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The stock holds the other %n card(s).</source>
      <translation>
        <numerusform>En el mazo queda %n carta.</numerusform>
        <numerusform>En el mazo quedan las otras %n cartas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>One card is dealt to each of %n place(s).</source>
      <translation>
        <numerusform>Se reparte una carta en %n lugar.</numerusform>
        <numerusform>Se reparte una carta en cada uno de los %n lugares.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans of %n card(s) each.</source>
      <translation>
        <numerusform>Hay {piles} abanicos de %n carta cada uno.</numerusform>
        <numerusform>Hay {piles} abanicos de %n cartas cada uno.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns of %n card(s) each.</source>
      <translation>
        <numerusform>Hay {piles} columnas de %n carta cada una.</numerusform>
        <numerusform>Hay {piles} columnas de %n cartas cada una.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans, with %n card(s) in all.</source>
      <translation>
        <numerusform>Hay {piles} abanicos, con %n carta en total.</numerusform>
        <numerusform>Hay {piles} abanicos, con %n cartas en total.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns, with %n card(s) in all.</source>
      <translation>
        <numerusform>Hay {piles} columnas, con %n carta en total.</numerusform>
        <numerusform>Hay {piles} columnas, con %n cartas en total.</numerusform>
      </translation>
    </message>
    <message>
      <source>Clear away all the cards that were laid out.</source>
      <translation>Retira todas las cartas repartidas en la mesa.</translation>
    </message>
    <message>
      <source>A card goes on the discard pile if it is one rank above or below the card there, in any suit.</source>
      <translation>Una carta va al pozo si vale uno más o uno menos que la que hay allí, sea del palo que sea.</translation>
    </message>
    <message>
      <source>King and ace are not neighbours.</source>
      <translation>El rey y el as no son consecutivos.</translation>
    </message>
    <message>
      <source>King and ace are neighbours.</source>
      <translation>El rey y el as son consecutivos.</translation>
    </message>
    <message>
      <source>Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.</source>
      <translation>Dos cartas se retiran juntas si suman 13. El as vale 1, la jota 11 y la reina 12.</translation>
    </message>
    <message>
      <source>A king leaves alone.</source>
      <translation>El rey se retira sin pareja.</translation>
    </message>
    <message>
      <source>Discard every card but the aces, and leave one ace in each column.</source>
      <translation>Retira todas las cartas menos los ases, y deja un as en cada columna.</translation>
    </message>
    <message>
      <source>A top card is discarded if another column shows a higher card of the same suit. Aces are the highest.</source>
      <translation>La carta superior de una columna se retira si otra columna muestra una más alta del mismo palo. Los ases son las más altas.</translation>
    </message>
    <message>
      <source>Move every card to the foundations.</source>
      <translation>Lleva todas las cartas a las bases.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>Cada base sube en un solo palo, del as al rey.</translation>
    </message>
    <message>
      <source>An ace goes to a foundation as soon as it is dealt.</source>
      <translation>Un as va a una base en cuanto se reparte.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit from the base, and an ace follows a king.</source>
      <translation>Cada base sube en un solo palo desde el valor inicial, y después del rey viene el as.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit until it shows its hour: a jack at 11 and a queen at 12. An ace follows a king.</source>
      <translation>Cada base sube en un solo palo hasta marcar su hora: una jota a las 11 y una reina a las 12. Después del rey viene el as.</translation>
    </message>
    <message>
      <source>Put each suit in order in a column, from king down to ace.</source>
      <translation>Ordena cada palo en una columna, del rey al as.</translation>
    </message>
    <message>
      <source>A run of one suit from king down to ace leaves the table by itself.</source>
      <translation>Una escalera de un solo palo, del rey al as, se retira de la mesa por sí misma.</translation>
    </message>
    <message>
      <source>A place that starts with the right rank is built up in its suit, three ranks at a time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.</source>
      <translation>Un lugar que empieza con el valor correcto sube en su palo de tres en tres: 4, 7, 10, rey; o 3, 6, 9, reina; o 2, 5, 8, jota.</translation>
    </message>
    <message>
      <source>An empty place takes a four in the top row, a three in the second and a two in the third.</source>
      <translation>Un lugar vacío admite un cuatro en la fila de arriba, un tres en la segunda y un dos en la tercera.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when empty, and then any card.</source>
      <translation>Un lugar de la fila de abajo solo admite una carta si está vacío, y entonces vale cualquiera.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each place of the bottom row.</source>
      <translation>Un clic en el mazo reparte una carta en cada lugar de la fila de abajo.</translation>
    </message>
    <message>
      <source>While the stock lasts, it fills an emptied place of the bottom row at once.</source>
      <translation>Mientras quede mazo, el lugar de la fila de abajo que se vacíe recibe de él una carta al instante.</translation>
    </message>
    <message>
      <source>Build every place of the top three rows up to a picture, and discard the aces.</source>
      <translation>Sube cada lugar de las tres filas de arriba hasta una figura, y retira los ases.</translation>
    </message>
    <message>
      <source>An ace goes to the discard pile.</source>
      <translation>Los ases van al pozo.</translation>
    </message>
    <message>
      <source>A gap takes the card that is one rank above its left neighbour, in that suit.</source>
      <translation>Un hueco admite la carta que vale uno más que la de su izquierda y es del mismo palo.</translation>
    </message>
    <message>
      <source>A gap at the start of a row takes any two.</source>
      <translation>Un hueco al principio de una fila admite cualquier dos.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>Un hueco que sigue a un rey o a otro hueco no admite nada.</translation>
    </message>
    <message>
      <source>A redeal shuffles the cards that are not settled and deals them again, with a gap after the settled cards of each row.</source>
      <translation>Al rebarajar, las cartas que no están fijas se mezclan y se reparten de nuevo, con un hueco tras las cartas fijas de cada fila.</translation>
    </message>
    <message>
      <source>Arrange each row in one suit, from the two up to the king.</source>
      <translation>Ordena cada fila en un solo palo, del dos al rey.</translation>
    </message>
    <message>
      <source>A two at the start of a row is settled, and so are the cards that follow it in order.</source>
      <translation>Un dos al principio de una fila queda fijo, igual que las cartas que lo siguen en orden.</translation>
    </message>
    <message numerus="yes">
      <source>Each of the %n cell(s) holds one card, which can go to a column or a foundation.</source>
      <translation>
        <numerusform>Hay %n celda, en la que cabe una carta, que puede ir a una columna o a una base.</numerusform>
        <numerusform>En cada una de las %n celdas cabe una carta, que puede ir a una columna o a una base.</numerusform>
      </translation>
    </message>
    <message>
      <source>A card is in play once no card covers it.</source>
      <translation>Una carta entra en juego cuando ninguna otra la cubre.</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered.</source>
      <translation>Una carta boca abajo se voltea en cuanto queda destapada.</translation>
    </message>
    <message>
      <source>A foundation card can come back to a column.</source>
      <translation>Una carta de una base puede volver a una columna.</translation>
    </message>
    <message>
      <source>A click on the stock redeals, as often as you like.</source>
      <translation>Un clic en el mazo reparte de nuevo, cuantas veces quieras.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock redeals, at most %n time(s).</source>
      <translation>
        <numerusform>Un clic en el mazo reparte de nuevo, %n vez como máximo.</numerusform>
        <numerusform>Un clic en el mazo reparte de nuevo, %n veces como máximo.</numerusform>
      </translation>
    </message>
    <message>
      <source>A redeal shuffles all cards but those on the foundations, and deals fans of three.</source>
      <translation>Al rebarajar, se mezclan todas las cartas menos las de las bases y se reparten en abanicos de tres.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It stacks the columns with the first on top, and lays the cards out again in fours, in the order in which they lie.</source>
      <translation>Al repartir de nuevo no se baraja. Las columnas se apilan, con la primera encima, y las cartas se colocan otra vez de cuatro en cuatro, en el orden en que están.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It picks up each column from its top card down, starting with column 1, and deals the cards in that order and in the opening pattern.</source>
      <translation>Al repartir de nuevo no se baraja. Cada columna se recoge desde su carta superior, empezando por la columna 1, y las cartas se reparten en ese orden y con la disposición inicial.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock turns %n card(s) onto the waste.</source>
      <translation>
        <numerusform>Un clic en el mazo voltea %n carta sobre el descarte.</numerusform>
        <numerusform>Un clic en el mazo voltea %n cartas sobre el descarte.</numerusform>
      </translation>
    </message>
    <message>
      <source>The top card of the waste can be played.</source>
      <translation>La carta superior del descarte se puede jugar.</translation>
    </message>
    <message>
      <source>You go through the stock only once.</source>
      <translation>El mazo se recorre una sola vez.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the empty stock turns the waste over, for %n pass(es) in all.</source>
      <translation>
        <numerusform>Un clic en el mazo vacío voltea el descarte; hay %n pasada en total.</numerusform>
        <numerusform>Un clic en el mazo vacío voltea el descarte; hay %n pasadas en total.</numerusform>
      </translation>
    </message>
    <message>
      <source>A click on the empty stock turns the waste over, as often as you like.</source>
      <translation>Un clic en el mazo vacío voltea el descarte, cuantas veces quieras.</translation>
    </message>
    <message>
      <source>The top card of the stock shows, and can be played.</source>
      <translation>La carta superior del mazo está a la vista y se puede jugar.</translation>
    </message>
    <message>
      <source>A click on the stock turns one card onto the discard pile, in a single pass.</source>
      <translation>Un clic en el mazo voltea una carta sobre el pozo; hay una sola pasada.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each column, while cards last.</source>
      <translation>Un clic en el mazo reparte una carta en cada columna, mientras queden cartas.</translation>
    </message>
    <message>
      <source>Before a row is dealt, every column must hold a card, unless too few cards are left.</source>
      <translation>Para repartir una fila, todas las columnas deben tener alguna carta, salvo que no queden suficientes.</translation>
    </message>
    <message>
      <source>While the reserve lasts, it fills an emptied column at once.</source>
      <translation>Mientras quede reserva, la columna que se vacíe recibe de ella una carta al instante.</translation>
    </message>
    <message>
      <source>The top card of the reserve can be played.</source>
      <translation>La carta superior de la reserva se puede jugar.</translation>
    </message>
    <message>
      <source>While the stock lasts, an emptied fan takes three cards from it at once.</source>
      <translation>Mientras quede mazo, el abanico que se vacíe recibe de él tres cartas al instante.</translation>
    </message>
  </context>
  <context>
    <name>Saves</name>
    <message>
      <source>No game could be read from it.</source>
      <translation>No se pudo leer de él ninguna partida.</translation>
    </message>
    <message>
      <source>The game has been recovered up to move {number}.</source>
      <translation>La partida se ha recuperado hasta la jugada {number}.</translation>
    </message>
  </context>
  <context>
    <name>SeenStock</name>
    <message>
      <source>Seen Stock</source>
      <extracomment>The title of a narrow panel: the cards of the stock that the player has seen. Keep it short.</extracomment>
      <translation>Mazo visto</translation>
    </message>
    <message>
      <source>Up this pass</source>
      <extracomment>Marks the cards that the rest of this pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Sale en esta pasada</translation>
    </message>
    <message>
      <source>Up next pass</source>
      <extracomment>Marks the cards that the next pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Sale en la próxima</translation>
    </message>
    <message>
      <source>Not yet seen</source>
      <translation>Aún sin ver</translation>
    </message>
    <message>
      <source>In the waste</source>
      <translation>En el descarte</translation>
    </message>
  </context>
  <context>
    <name>SeenStockPanel</name>
    <message>
      <source>On top now</source>
      <extracomment>These three are the key to the marks on the seen stock's cards. Keep them short.</extracomment>
      <translation>Arriba ahora</translation>
    </message>
  </context>
  <context>
    <name>SeenStockSwitch</name>
    <message>
      <source>The seen stock is open. Tab leads to its cards.</source>
      <translation>El panel del mazo visto está abierto. Tab lleva a sus cartas.</translation>
    </message>
    <message>
      <source>The seen stock shows only in games with a waste.</source>
      <translation>El mazo visto solo se muestra en los juegos con descarte.</translation>
    </message>
  </context>
  <context>
    <name>SelectDealDialog</name>
    <message>
      <source>Up to 20 digits. The first million numbers give Microsoft's deals.</source>
      <translation>Hasta 20 dígitos. El primer millón de números da los repartos de Microsoft.</translation>
    </message>
    <message>
      <source>Up to 20 digits. A number always gives the same deal, as in PySolFC.</source>
      <translation>Hasta 20 dígitos. Cada número da siempre el mismo reparto, igual que en PySolFC.</translation>
    </message>
    <message>
      <source>Select Deal Number</source>
      <translation>Elegir número de reparto</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Número de reparto:</translation>
    </message>
  </context>
  <context>
    <name>Settings</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Se ha conservado todo lo que se pudo leer.</translation>
    </message>
    <message>
      <source>access failed</source>
      <translation>falló el acceso</translation>
    </message>
  </context>
  <context>
    <name>Slices</name>
    <message>
      <source>Going through your past games...</source>
      <translation>Repasando tus partidas anteriores...</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
  </context>
  <context>
    <name>Spoken table</name>
    <message>
      <source>{label}: {content}</source>
      <extracomment>A pile, then what is in it.</extracomment>
      <translation>{label}: {content}</translation>
    </message>
    <message numerus="yes">
      <source>%n face down</source>
      <extracomment>The number of face-down cards in a pile.</extracomment>
      <translation>
        <numerusform>%n boca abajo</numerusform>
        <numerusform>%n boca abajo</numerusform>
      </translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}, sin cartas</translation>
    </message>
    <message>
      <source>settled</source>
      <extracomment>Follows "place 7": its cards are where they must be for a win.</extracomment>
      <translation>fijo</translation>
    </message>
    <message>
      <source>covered</source>
      <extracomment>Follows "place 7": that place of a pyramid has other cards on it.</extracomment>
      <translation>cubierto</translation>
    </message>
    <message>
      <source>Under it: {cards}</source>
      <extracomment>"It" is the card that was just named. {cards} is a list of cards.</extracomment>
      <translation>Debajo: {cards}</translation>
    </message>
    <message>
      <source>Finished suits: {count}</source>
      <extracomment>Spoken in Spider: the suits that have left the table, as a number.</extracomment>
      <translation>Palos completos: {count}</translation>
    </message>
    <message>
      <source>The foundations are empty</source>
      <translation>Las bases están vacías</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Bases: {cards}</translation>
    </message>
    <message>
      <source>With the arrows, from {pile}</source>
      <extracomment>In place of the keys of a move that cannot be typed. {pile} is such as "column 3".</extracomment>
      <translation>Con las flechas, desde {pile:el}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>No hay ninguna jugada válida</translation>
    </message>
    <message>
      <source>takes nothing</source>
      <extracomment>Follows "place 7, empty".</extracomment>
      <translation>no admite nada</translation>
    </message>
    <message>
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>empieza con {rank:el}</translation>
    </message>
    <message>
      <source>takes the {card} from {pile}</source>
      <extracomment>Follows "place 7, empty". {pile} is where that card lies now. {card} is such as "five of clubs".</extracomment>
      <translation>admite {card:el} {pile:del}</translation>
    </message>
    <message>
      <source>takes any {rank}</source>
      <extracomment>Follows "column 3, empty". {rank} is such as "queen".</extracomment>
      <translation>admite cualquier {rank}</translation>
    </message>
    <message>
      <source>gap</source>
      <extracomment>An empty place, in a list of the cards of a row.</extracomment>
      <translation>hueco</translation>
    </message>
    <message>
      <source>settled up to the {card}</source>
      <extracomment>The start of a row, which is in order from the two to {card}.</extracomment>
      <translation>fija hasta {card:el}</translation>
    </message>
    <message>
      <source>Places {first} to {last}</source>
      <extracomment>A row of numbered places.</extracomment>
      <translation>Lugares {first} a {last}</translation>
    </message>
  </context>
  <context>
    <name>Statistics</name>
    <message>
      <source>Played</source>
      <extracomment>Numbers of games.</extracomment>
      <translation>Partidas jugadas</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Ganadas</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Ganadas sin ayuda</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Porcentaje de victorias</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Racha actual</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Mejor racha</translation>
    </message>
    <message>
      <source>Worst streak</source>
      <translation>Peor racha</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Mejor tiempo</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Menos jugadas</translation>
    </message>
    <message>
      <source>Accuracy in reviews</source>
      <translation>Precisión en los análisis</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <extracomment>The accuracy as an earlier version measured it. It cannot be compared with today's.</extracomment>
      <translation>Precisión en la versión 1.1</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Total de Vegas</translation>
    </message>
    <message>
      <source>{score} after hole {hole}</source>
      <extracomment>Golf: the score of a round so far.</extracomment>
      <translation>{score} tras el hoyo {hole}</translation>
    </message>
    <message>
      <source>Latest round</source>
      <translation>Última ronda</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Mejor ronda</translation>
    </message>
    <message numerus="yes">
      <source>%n won</source>
      <extracomment>Games won in a row.</extracomment>
      <translation>
        <numerusform>%n ganada</numerusform>
        <numerusform>%n ganadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n lost</source>
      <extracomment>Games lost in a row.</extracomment>
      <translation>
        <numerusform>%n perdida</numerusform>
        <numerusform>%n perdidas</numerusform>
      </translation>
    </message>
    <message>
      <source>High score</source>
      <translation>Mejor puntuación</translation>
    </message>
    <message>
      <source>Best score (lowest)</source>
      <translation>Mejor puntuación (la menor)</translation>
    </message>
    <message>
      <source>Vegas high score</source>
      <translation>Mejor puntuación Vegas</translation>
    </message>
    <message>
      <source>Sum of all Vegas games</source>
      <translation>Suma de las partidas Vegas</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos los juegos</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <extracomment>These four say whether a habit costs the player less than it did.</extracomment>
      <translation>Aún es pronto</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Sin cambio claro</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Mejora</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Empeora</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A rule of thumb for good play.</extracomment>
      <translation>Buen hábito</translation>
    </message>
    <message>
      <source>Times broken</source>
      <extracomment>How often the player broke a habit.</extracomment>
      <translation>Descuidos</translation>
    </message>
    <message>
      <source>Cost per game</source>
      <translation>Costo por partida</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendencia</translation>
    </message>
    <message>
      <source>Review a game to learn which habits cost you most.</source>
      <translation>Analiza una partida para saber qué descuidos te salen más caros.</translation>
    </message>
    <message>
      <source>No mistake in your reviewed games broke a habit.</source>
      <translation>Ningún error de tus partidas analizadas iba contra un buen hábito.</translation>
    </message>
    <message>
      <source>Reviewed games: {count}. The cost is in points of your chance of winning. A trend needs {least} reviewed games.</source>
      <translation>Partidas analizadas: {count}. El costo se mide en puntos de probabilidad de ganar. Para ver una tendencia hacen falta {least} partidas analizadas.</translation>
    </message>
  </context>
  <context>
    <name>StatisticsDialog</name>
    <message>
      <source>Figure</source>
      <extracomment>A column: what is counted.</extracomment>
      <translation>Dato</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Your win rate is charted here once you have played two games.</source>
      <translation>Cuando hayas jugado dos partidas, aquí verás el gráfico de tu porcentaje de victorias.</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>Evolución del porcentaje de victorias</translation>
    </message>
    <message>
      <source>Review a game to learn how accurately you played it. Each reviewed game is charted here.</source>
      <translation>Analiza una partida para saber con qué precisión la jugaste. Cada partida analizada aparece en este gráfico.</translation>
    </message>
    <message>
      <source>Accuracy of your reviewed games</source>
      <translation>Precisión de tus partidas analizadas</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <translation>Precisión en la versión 1.1</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Leyendo...</translation>
    </message>
    <message>
      <source>Games: {count}</source>
      <translation>Partidas: {count}</translation>
    </message>
    <message>
      <source>This game cannot be replayed: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Esta partida no se puede reproducir: {reason}</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Exportar a CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Restablecer</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}, under all its rules? A running total or scorecard starts afresh too. This cannot be undone.

Your past games, your secret words and the Hall of Fame are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>¿Restablecer las estadísticas de {game}, con todas sus reglas? Si hay un total acumulado o una tarjeta, también empezarán de cero. Esto no se puede deshacer.

Se conservan tus partidas anteriores, tus palabras secretas y el Salón de la fama.</translation>
    </message>
    <message>
      <source>Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its cost and its winnings.

Your other statistics are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>¿Poner a cero el total de Vegas de {game}? Si hay un reparto en curso, conservará lo pagado y lo ganado.

Se conservan tus demás estadísticas.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Juego:</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Reglas:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>Re&amp;sumen</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
      <translation>Restablecer total de &amp;Vegas...</translation>
    </message>
    <message>
      <source>Set the running total to nothing, and keep the other statistics</source>
      <translation>Pone a cero el total acumulado y conserva las demás estadísticas</translation>
    </message>
    <message>
      <source>Rese&amp;t Statistics...</source>
      <translation>Res&amp;tablecer estadísticas...</translation>
    </message>
    <message>
      <source>Start this game's statistics afresh</source>
      <translation>Pone a cero las estadísticas de este juego</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Historial</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Partidas anteriores</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analizar...</translation>
    </message>
    <message>
      <source>Step through this game move by move</source>
      <translation>Repasa esta partida jugada a jugada</translation>
    </message>
    <message>
      <source>&amp;Play Deal Again</source>
      <translation>Jugar de &amp;nuevo</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Exportar a CSV...</translation>
    </message>
    <message>
      <source>Save the games listed here for a spreadsheet</source>
      <translation>Guarda las partidas de esta lista para una hoja de cálculo</translation>
    </message>
    <message>
      <source>&amp;Accuracy</source>
      <translation>&amp;Precisión</translation>
    </message>
    <message>
      <source>Ha&amp;bits</source>
      <translation>Há&amp;bitos</translation>
    </message>
    <message>
      <source>Habits that your mistakes broke</source>
      <translation>Buenos hábitos que descuidaste en tus errores</translation>
    </message>
    <message>
      <source>Show an E&amp;xample</source>
      <extracomment>Opens the help page of the chosen habit.</extracomment>
      <translation>Ver un eje&amp;mplo</translation>
    </message>
    <message>
      <source>A&amp;ll Games</source>
      <translation>T&amp;odos los juegos</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Todos los juegos</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Winnable: don't know</source>
      <translation>Ganable: no se sabe</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>Puntos: {score}</translation>
    </message>
    <message>
      <source>Time: {time}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Tiempo: {time}</translation>
    </message>
    <message>
      <source>Moves: {count}</source>
      <translation>Jugadas: {count}</translation>
    </message>
    <message>
      <source>Since launch: {wins} won, {losses} lost</source>
      <extracomment>The games since the program was started. Keep it short; "won: 3" will do.</extracomment>
      <translation>Sesión: ganadas {wins}, perdidas {losses}</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Fin de la partida</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Práctica</translation>
    </message>
    <message>
      <source>Mystery deal {number}</source>
      <translation>Misterio: reparto {number}</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>The game on the table is a deal with a task.</extracomment>
      <translation>Objetivo</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Reparto del día</translation>
    </message>
    <message>
      <source>Move from:</source>
      <extracomment>The prompts of a typed move. A pile's key follows each.</extracomment>
      <translation>Origen:</translation>
    </message>
    <message>
      <source>Move to:</source>
      <translation>Destino:</translation>
    </message>
    <message>
      <source>This deal: {score}   Vegas total: {total}</source>
      <extracomment>Both are sums of money. Keep it short.</extracomment>
      <translation>Reparto: {score}   Total de Vegas: {total}</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>You win the Daily Deal!</source>
      <translation>¡Ganaste el Reparto del día!</translation>
    </message>
    <message numerus="yes">
      <source>%n new award(s)!</source>
      <translation>
        <numerusform>¡%n logro nuevo!</numerusform>
        <numerusform>¡%n logros nuevos!</numerusform>
      </translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>¡Objetivo cumplido!</translation>
    </message>
    <message>
      <source>The task was: {task}</source>
      <extracomment>Under "Goal met!". {task} is one or two sentences, such as "Win the game."</extracomment>
      <translation>El objetivo era: {task}</translation>
    </message>
    <message>
      <source>The goal was not met: {task}</source>
      <extracomment>{task} is one or two sentences, such as "Win the game. Use at most 90 moves."</extracomment>
      <translation>No se cumplió el objetivo: {task}</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which a challenge was won.</extracomment>
      <translation>Días seguidos</translation>
    </message>
    <message>
      <source>Next &amp;Challenge</source>
      <translation>&amp;Siguiente desafío</translation>
    </message>
    <message>
      <source>Every challenge of the day is done!</source>
      <translation>¡Completaste todos los desafíos del día!</translation>
    </message>
    <message>
      <source>Next: {goal}, in {game}.</source>
      <extracomment>Such as "Next: Easy Goal, in Yukon." {game} is such as "Klondike".</extracomment>
      <translation>A continuación: {goal}, en {game}.</translation>
    </message>
    <message>
      <source>Next: the Daily Puzzle.</source>
      <translation>A continuación: el Ejercicio del día.</translation>
    </message>
    <message>
      <source>Next: the Daily Deal of {game}.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>A continuación: el Reparto del día de {game}.</translation>
    </message>
    <message>
      <source>Next is deal {number} of {count} of the mystery.</source>
      <translation>Sigue el reparto {number} de {count} del misterio.</translation>
    </message>
    <message>
      <source>Next &amp;Deal</source>
      <translation>&amp;Siguiente reparto</translation>
    </message>
    <message>
      <source>The mystery is solved: the month's word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Misterio resuelto: la palabra del mes es {word}.</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
      <source>It does not count as your win.</source>
      <translation>No cuenta como victoria tuya.</translation>
    </message>
    <message>
      <source>Practice gives no result and no secret word.</source>
      <translation>La práctica no da resultado ni palabra secreta.</translation>
    </message>
    <message>
      <source>The score includes a time bonus of {bonus}.</source>
      <translation>La puntuación incluye una bonificación de {bonus} por tiempo.</translation>
    </message>
    <message>
      <source>Your secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Tu palabra secreta es {word}.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Jugadas</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Este reparto</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Total de Vegas</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Cartas despejadas: {done} de {needed}.</translation>
    </message>
    <message>
      <source>Cards in place: {done} of {needed}.</source>
      <translation>Cartas en su lugar: {done} de {needed}.</translation>
    </message>
    <message>
      <source>Hole {number}: {score}</source>
      <extracomment>As in golf: the score of one deal of a round of the game Golf.</extracomment>
      <translation>Hoyo {number}: {score}</translation>
    </message>
    <message>
      <source>The coach has finished.</source>
      <translation>El entrenador ha terminado.</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Fin de la partida</translation>
    </message>
    <message>
      <source>Solved!</source>
      <extracomment>The headline for a win in practice.</extracomment>
      <translation>¡Resuelto!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>¡Ganaste!</translation>
    </message>
    <message>
      <source>Your first win at this game!</source>
      <translation>¡Tu primera victoria en este juego!</translation>
    </message>
    <message>
      <source>Your best time!</source>
      <translation>¡Tu mejor tiempo!</translation>
    </message>
    <message>
      <source>Your fewest moves!</source>
      <translation>¡Tu menor número de jugadas!</translation>
    </message>
    <message>
      <source>Your best score!</source>
      <translation>¡Tu mejor puntuación!</translation>
    </message>
    <message>
      <source>Your longest streak!</source>
      <translation>¡Tu racha más larga!</translation>
    </message>
    <message>
      <source>Your best round!</source>
      <translation>¡Tu mejor ronda!</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Victorias seguidas</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>% de victorias</translation>
    </message>
    <message>
      <source>You cleared the hole!</source>
      <translation>¡Completaste el hoyo!</translation>
    </message>
    <message>
      <source>Next &amp;Hole</source>
      <translation>Siguiente &amp;hoyo</translation>
    </message>
    <message>
      <source>The round stands at {total}, against a par of {par}.</source>
      <extracomment>Golf: {total} is the score so far, and {par} the score to beat.</extracomment>
      <translation>Llevas {total} en la ronda, con un par de {par}.</translation>
    </message>
    <message>
      <source>New Roun&amp;d</source>
      <translation>&amp;Nueva ronda</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Fin de la ronda: {total}, con un par de {par}.</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Mejor ronda</translation>
    </message>
    <message>
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>New award: {award}</source>
      <translation>Nuevo logro: {award}</translation>
    </message>
  </context>
  <context>
    <name>SummaryDialog</name>
    <message>
      <source>Go on to the next challenge (Y)</source>
      <translation>Pasa al siguiente desafío (Y)</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>It proves that you won this deal, and goes on your Report Card.</source>
      <translation>Demuestra que ganaste este reparto y se anota en tu boletín.</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The rows and the last column of a golf scorecard.</extracomment>
      <translation>Hoyo</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Par</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Game Summary</source>
      <translation>Resumen de la partida</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options (Y)</source>
      <translation>Reparte cartas nuevas, con las mismas opciones (Y)</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;Volver a tu reparto</translation>
    </message>
    <message>
      <source>Take up the deal that was set aside</source>
      <translation>Retoma el reparto que quedó apartado</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>&amp;Reiniciar</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Vuelve a jugar las mismas cartas desde el principio</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analizar</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Repasa esta partida con el entrenador</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Leave the table as it is (N)</source>
      <translation>Deja la mesa como está (N)</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message>
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Racha: {count}</translation>
    </message>
    <message>
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Valor inicial: {symbol}</translation>
    </message>
    <message>
      <source>Redeals used: {count}</source>
      <extracomment>Under the stock: how many redeals were made. Keep it short.</extracomment>
      <translation>Repartos hechos: {count}</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>Rebarajar: {count}</translation>
    </message>
    <message>
      <source>Pass {number} of {limit}</source>
      <translation>Pasada {number} de {limit}</translation>
    </message>
    <message>
      <source>Pass {number}</source>
      <extracomment>Under the stock: which time through it this is. Keep it short.</extracomment>
      <translation>Pasada {number}</translation>
    </message>
    <message>
      <source>Rows left: {count}</source>
      <extracomment>The rows of cards that can still be dealt. Keep it short.</extracomment>
      <translation>Filas: {count}</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The headings of a golf scorecard. They have room for about six letters.</extracomment>
      <translation>Hoyo</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Mesa de juego</translation>
    </message>
    <message>
      <source>Easy deal</source>
      <extracomment>The grade of the deal, in a corner of the table.</extracomment>
      <translation>Reparto fácil</translation>
    </message>
    <message>
      <source>Medium deal</source>
      <translation>Reparto medio</translation>
    </message>
    <message>
      <source>Hard deal</source>
      <translation>Reparto difícil</translation>
    </message>
  </context>
  <context>
    <name>Table colours</name>
    <message>
      <source>Baize green</source>
      <translation>Verde tapete</translation>
    </message>
    <message>
      <source>Midnight blue</source>
      <translation>Azul noche</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Burdeos</translation>
    </message>
    <message>
      <source>Classic green</source>
      <translation>Verde clásico</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Verde azulado</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Ciruela</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Pizarra</translation>
    </message>
    <message>
      <source>Leather</source>
      <translation>Cuero</translation>
    </message>
    <message>
      <source>Oak</source>
      <extracomment>The wood.</extracomment>
      <translation>Roble</translation>
    </message>
    <message>
      <source>Mahogany</source>
      <translation>Caoba</translation>
    </message>
    <message>
      <source>Black marble</source>
      <translation>Mármol negro</translation>
    </message>
    <message>
      <source>Green marble</source>
      <translation>Mármol verde</translation>
    </message>
  </context>
  <context>
    <name>TableView</name>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>Click or press any key to go on.</source>
      <translation>Haz clic o pulsa una tecla para continuar.</translation>
    </message>
  </context>
  <context>
    <name>Teacher</name>
    <message>
      <source>Start Again</source>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>End Lesson</source>
      <translation>Terminar lección</translation>
    </message>
    <message>
      <source>The lesson goes another way. Undo your move, or start again.</source>
      <translation>La lección va por otro camino. Deshaz tu jugada o empieza de nuevo.</translation>
    </message>
    <message>
      <source>Well done! {closing} You can play on with these cards.</source>
      <extracomment>{closing} is the lesson's last advice, in whole sentences.</extracomment>
      <translation>¡Muy bien! {closing} Puedes seguir jugando con estas cartas.</translation>
    </message>
    <message>
      <source>Step {number} of {count}. {task} (Keys: {keys})</source>
      <extracomment>{keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Paso {number} de {count}. {task} (Teclas: {keys})</translation>
    </message>
    <message>
      <source>Watch the coach play on, as far as the next rule.</source>
      <translation>Mira cómo sigue jugando el entrenador, hasta la próxima regla.</translation>
    </message>
  </context>
  <context>
    <name>Tile</name>
    <message>
      <source>Done</source>
      <extracomment>For a screen reader, of a deal, a goal or a puzzle.</extracomment>
      <translation>Completado</translation>
    </message>
  </context>
  <context>
    <name>TodayDialog</name>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n día de racha</numerusform>
        <numerusform>%n días seguidos</numerusform>
      </translation>
    </message>
    <message>
      <source>Start a streak</source>
      <translation>Empieza una racha</translation>
    </message>
    <message>
      <source>Your best: {best}</source>
      <translation>Tu récord: {best}</translation>
    </message>
    <message>
      <source>Daily Puzzle</source>
      <translation>Ejercicio del día</translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Misterio del mes</translation>
    </message>
    <message>
      <source>Extra Mystery</source>
      <translation>Misterio extra</translation>
    </message>
    <message>
      <source>Done: {done} of {count}</source>
      <translation>Completados: {done} de {count}</translation>
    </message>
    <message>
      <source>Finish any one to win the day.</source>
      <translation>Completa cualquiera para ganar el día.</translation>
    </message>
    <message>
      <source>{game}: {won} of {count}</source>
      <extracomment>How many of a mystery's deals are won, such as "Golf: 2 of 5". {game} is such as "Klondike".</extracomment>
      <translation>{game}: {won} de {count}</translation>
    </message>
    <message>
      <source>Still sealed</source>
      <extracomment>Of a mystery's envelope.</extracomment>
      <translation>Aún sin abrir</translation>
    </message>
    <message>
      <source>&amp;Awards: {earned} of {count}</source>
      <translation>&amp;Logros: {earned} de {count}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>Daily Deals</source>
      <translation>Repartos del día</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Objetivos</translation>
    </message>
    <message>
      <source>Puzzle and Mysteries</source>
      <translation>Ejercicio y misterios</translation>
    </message>
    <message>
      <source>&amp;Calendar</source>
      <translation>&amp;Calendario</translation>
    </message>
    <message>
      <source>Every player gets the same challenges, and each can be done. Past days stay open.</source>
      <translation>Los desafíos son los mismos para todos, y todos tienen solución. Los días pasados siguen abiertos.</translation>
    </message>
    <message>
      <source>&amp;Awards</source>
      <translation>&amp;Logros</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Barra de herramientas</translation>
    </message>
  </context>
  <context>
    <name>Training</name>
    <message>
      <source>Training goes on from a spare copy.</source>
      <translation>El entrenamiento continúa a partir de una copia de seguridad.</translation>
    </message>
    <message>
      <source>Training starts afresh.</source>
      <translation>El entrenamiento empieza de cero.</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>{rate} on {day}</source>
      <extracomment>A percentage and a date.</extracomment>
      <translation>{rate} el {day}</translation>
    </message>
    <message>
      <source>game {number}</source>
      <extracomment>On a chart's axis: the first game is game 1.</extracomment>
      <translation>partida {number}</translation>
    </message>
  </context>
  <context>
    <name>TutorDialog</name>
    <message>
      <source>Tutor</source>
      <extracomment>The coach that stops the player at a mistake.</extracomment>
      <translation>Tutor</translation>
    </message>
    <message>
      <source>&amp;Take It Back</source>
      <extracomment>It is the move that the tutor objects to.</extracomment>
      <translation>&amp;Deshacerla</translation>
    </message>
    <message>
      <source>Show a &amp;Better Move</source>
      <extracomment>It also takes the move back.</extracomment>
      <translation>Ver una &amp;mejor</translation>
    </message>
    <message>
      <source>&amp;Keep My Move</source>
      <extracomment>Play the move in spite of the tutor.</extracomment>
      <translation>Mantener mi &amp;jugada</translation>
    </message>
  </context>
  <context>
    <name>TutorSwitch</name>
    <message>
      <source>The tutor is thinking...</source>
      <translation>El tutor está pensando...</translation>
    </message>
    <message>
      <source>The tutor is on. It speaks only at a mistake.</source>
      <translation>El tutor está activado. Solo habla cuando hay un error.</translation>
    </message>
    <message>
      <source>A better line: {moves}.</source>
      <extracomment>{moves} is a list, such as "Draw; five of clubs to column 3".</extracomment>
      <translation>Una línea mejor: {moves}.</translation>
    </message>
    <message>
      <source>Your move has been taken back. {why}</source>
      <extracomment>{why} is a sentence or two on what was wrong with the move.</extracomment>
      <translation>Tu jugada se ha deshecho. {why}</translation>
    </message>
    <message>
      <source>The tutor could not judge that move.</source>
      <translation>El tutor no pudo evaluar esa jugada.</translation>
    </message>
  </context>
  <context>
    <name>Why</name>
    <message>
      <source>You passed up a tempting move: {move}.</source>
      <extracomment>Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.</extracomment>
      <translation>Evitaste una jugada tentadora: {move}.</translation>
    </message>
    <message>
      <source>The rest of the stock can be seen first, at no cost.</source>
      <translation>Antes se puede ver el resto del mazo, sin perder nada.</translation>
    </message>
    <message>
      <source>Playing the {card} can wait until more cards have shown.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:el} puede esperar a que hayan salido más cartas.</translation>
    </message>
    <message>
      <source>The {card} covers the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:el} tapa {other:el} en {pile:el}.</translation>
    </message>
    <message>
      <source>The {card} is of more use in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:el} es más útil en {pile:el}.</translation>
    </message>
    <message>
      <source>That plays the {card} before the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Así se juega {card:el} antes que {other:el}.</translation>
    </message>
    <message>
      <source>That plays the {card} too soon.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así se juega {card:el} antes de tiempo.</translation>
    </message>
    <message>
      <source>That turns the stock at the wrong time.</source>
      <translation>Así se roba del mazo en mal momento.</translation>
    </message>
    <message>
      <source>After that, no card can move.</source>
      <translation>Después no se puede mover ninguna carta.</translation>
    </message>
    <message>
      <source>The better way joins the {card} to the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>La línea mejor une {card:el} con {other:el}.</translation>
    </message>
    <message>
      <source>The {card} is holding up the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:el} está bloqueando la reserva.</translation>
    </message>
    <message>
      <source>Moving the {card} would free a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Mover {card:el} liberaría una celda.</translation>
    </message>
    <message>
      <source>The {card} lies on a hidden card in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:el} está sobre una carta oculta {pile:del}.</translation>
    </message>
    <message>
      <source>The {card} lies over the {other}, which its foundation needs next.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} está sobre {other:el}, la próxima carta que necesita su base.</translation>
    </message>
    <message>
      <source>Moving the {card} would make room for a reserve card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Mover {card:el} haría lugar para una carta de la reserva.</translation>
    </message>
    <message>
      <source>Moving the {card} would empty {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Mover {card:el} vaciaría {pile:el}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to the foundation.</source>
      <extracomment>"Otherwise" is: without the weaker move, which the sentence before has described. {card} is such as "five of clubs".</extracomment>
      <translation>De otro modo, {card:el} podría subir a la base.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>De otro modo, se podría jugar {card:el}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go on the {other}.</source>
      <extracomment>{other} is the card on which it would be built. {card} is such as "five of clubs".</extracomment>
      <translation>De otro modo, {card:el} podría ir sobre {other:el}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>De otro modo, {card:el} podría ir {pile:al}.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La línea mejor permite robar {card:el} para la base.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>La línea mejor permite robar {card:el} para {pile:el}.</translation>
    </message>
    <message>
      <source>The better way reaches the {card} in the stock.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La línea mejor llega {card:al} en el mazo.</translation>
    </message>
    <message>
      <source>The better way completes a suit.</source>
      <extracomment>"The better way" is the line of play that the coach prefers.</extracomment>
      <translation>La línea mejor completa un palo.</translation>
    </message>
    <message>
      <source>The better way gets the {card} off the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La línea mejor saca {card:el} de la reserva.</translation>
    </message>
    <message>
      <source>The better way turns up a hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>La línea mejor descubre una carta oculta {pile:del}.</translation>
    </message>
    <message>
      <source>The better way brings the {card} to its final place.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La línea mejor lleva {card:el} a su lugar definitivo.</translation>
    </message>
    <message>
      <source>The better way digs the {card} out of {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>La línea mejor desentierra {card:el} {pile:del}.</translation>
    </message>
    <message>
      <source>The better way empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>La línea mejor vacía {pile:el}.</translation>
    </message>
    <message>
      <source>After that, the {card} can never reach the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Después, {card:el} ya nunca podrá llegar a la base.</translation>
    </message>
    <message>
      <source>After that, the {card} can never be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Después, ya nunca se podrá jugar {card:el}.</translation>
    </message>
    <message>
      <source>In a column, the {card} would be a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>En una columna, {card:el} serviría de apoyo para {other:el}.</translation>
    </message>
    <message>
      <source>That gives up the {card}, the only place for the {other}.</source>
      <extracomment>"That" is the weaker move. {other} could be built on {card}.</extracomment>
      <translation>Así se pierde {card:el}, el único apoyo para {other:el}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Así {card:el} deja de servir de apoyo para {other:el}.</translation>
    </message>
    <message>
      <source>The new row covers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La fila nueva tapa {card:el}.</translation>
    </message>
    <message>
      <source>That draws past the {card}, and more draws will not bring it back.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así se deja pasar {card:el}, que no volverá a salir por más que robes.</translation>
    </message>
    <message>
      <source>Taking the {card} changes the draws, so that the {other} no longer shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top of the waste. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Al sacar {card:el} cambian las cartas que robas, y ya no sale {other:el}.</translation>
    </message>
    <message>
      <source>Taking the {card} now makes the later draws skip the {other}.</source>
      <extracomment>With three cards to a draw. The better line plays other cards first. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Si sacas ahora {card:el}, después ya no saldrá {other:el} al robar.</translation>
    </message>
    <message>
      <source>With the {card} on it, the {other} heads a run that is too long to move.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Con {card:el} encima, {other:el} encabeza una escalera demasiado larga para moverla.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:el} bloquea {other:el} en {pile:el}.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}, as mixed suits cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:el} bloquea {other:el} en {pile:el}, porque los palos mezclados no se mueven juntos.</translation>
    </message>
    <message>
      <source>That uses up the {card}, a partner for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Así se gasta {card:el}, que haría pareja con {other:el}.</translation>
    </message>
    <message>
      <source>The {card} uses up the {under}, which could take the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} gasta {under:el}, que serviría para jugar {other:el}.</translation>
    </message>
    <message>
      <source>Playing the {card} would turn up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Jugar {card:el} descubriría una carta oculta.</translation>
    </message>
    <message>
      <source>Playing the {card} would uncover the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Jugar {card:el} destaparía {other:el}.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, which its twin deeper in {pile} needs.</source>
      <extracomment>Its twin is the same card of another pack, and could be built on {other}. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:el} tapa {other:el}, que le hace falta a su carta gemela, más enterrada en {pile:el}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from its twin in {source}.</source>
      <extracomment>Its twin is the same card of another pack. {source} is another column. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:el} ocupa en {pile:el} el lugar de su carta gemela {source:del}.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which the {other} could use.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:el} ocupa {pile:el}, que le serviría {other:al}.</translation>
    </message>
    <message>
      <source>The {card} takes the only place for the {other}, in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:el} ocupa el único lugar para {other:el}, en {pile:el}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:el} le quita {other:al} su lugar en {pile:el}.</translation>
    </message>
    <message>
      <source>The {card} could join the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} podría unirse {other:al}, de su mismo palo.</translation>
    </message>
    <message>
      <source>The {card} lies on more hidden cards than the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} tiene debajo más cartas ocultas que {other:el}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} ocupa una celda que hace falta para {other:el}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed to move the {other} with its run.</source>
      <extracomment>In FreeCell, a run can move only through empty cells and columns. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} ocupa una celda que hace falta para mover {other:el} con su escalera.</translation>
    </message>
    <message>
      <source>The {card} fills the last cell, and then no card can move.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:el} ocupa la última celda, y después no se puede mover ninguna carta.</translation>
    </message>
    <message>
      <source>That deals a row before the {card} has been moved.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así se reparte una fila antes de mover {card:el}.</translation>
    </message>
    <message>
      <source>That draws before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así se roba antes de jugar {card:el}.</translation>
    </message>
    <message>
      <source>That redeals before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así se reparte de nuevo antes de jugar {card:el}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así {card:el} deja de servir de apoyo para una carta que aún no ha salido.</translation>
    </message>
    <message>
      <source>Moving the {card} empties {pile}, but no king is ready to use it.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Mover {card:el} vacía {pile:el}, pero no hay ningún rey listo para ocupar el hueco.</translation>
    </message>
    <message>
      <source>That turns up no card, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así no se descubre ninguna carta; moviendo {card:el}, sí.</translation>
    </message>
    <message>
      <source>That takes no card off the reserve, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así no sale ninguna carta de la reserva; moviendo {card:el}, sí.</translation>
    </message>
    <message>
      <source>That digs in {source}, but {pile} hides fewer cards and can be emptied sooner.</source>
      <extracomment>{source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Así se destapa {source:el}, pero {pile:el} oculta menos cartas y se puede vaciar antes.</translation>
    </message>
    <message>
      <source>That misses an empty column.</source>
      <translation>Así se pierde la ocasión de vaciar una columna.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which could take any card.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:el} ocupa {pile:el}, que admitiría cualquier carta.</translation>
    </message>
    <message>
      <source>That parts the {card} from the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Así se separan {card:el} y {other:el}, que son del mismo palo.</translation>
    </message>
    <message>
      <source>The {card} lands on the {other}, of another suit, so they cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} queda sobre {other:el}, de otro palo, así que las dos cartas no pueden moverse juntas.</translation>
    </message>
    <message>
      <source>That misses a longer run of one suit.</source>
      <translation>Así se pierde la ocasión de formar una escalera más larga de un solo palo.</translation>
    </message>
    <message>
      <source>The {card} buries the {other}, which its foundation needs soon.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} entierra {other:el}, que pronto hará falta en su base.</translation>
    </message>
    <message>
      <source>The {card} ties up a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:el} ocupa una celda.</translation>
    </message>
    <message>
      <source>The {card} fills the last free cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:el} ocupa la última celda libre.</translation>
    </message>
    <message>
      <source>That leaves the {other} buried, though its foundation needs it soon.</source>
      <extracomment>{other} is a second card.</extracomment>
      <translation>Así {other:el} sigue bajo otras cartas, aunque pronto hará falta en su base.</translation>
    </message>
    <message>
      <source>That makes a shorter run than the {card}, which the {other} can follow.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Así se encadenan menos cartas que con {card:el}, que da paso {other:al}.</translation>
    </message>
    <message>
      <source>That plays the {card} before you have seen the whole stock, though looking is free.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Así se juega {card:el} antes de haber visto todo el mazo, aunque mirar no cuesta nada.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:el} tapa {other:el}, que serviría de apoyo para una carta que aún no ha salido.</translation>
    </message>
  </context>
  <context>
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>Día</translation>
    </message>
  </context>
  <context>
    <name>_Plaques</name>
    <message>
      <source>Earned</source>
      <extracomment>Of an award.</extracomment>
      <translation>Conseguido</translation>
    </message>
  </context>
  <context>
    <name>_Preview</name>
    <message>
      <source>Reading...</source>
      <translation>Leyendo...</translation>
    </message>
  </context>
</TS>
