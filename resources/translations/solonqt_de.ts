<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Built with Qt {qt} and Python {python}.</source>
      <translation>Erstellt mit Qt {qt} und Python {python}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Der Löser ist kompiliert.</translation>
    </message>
    <message>
      <source>The solver is not compiled, so the coach is slower.</source>
      <translation>Der Löser ist nicht kompiliert, daher ist der Coach langsamer.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Die Datei {file} lässt sich nicht lesen ({reason}).</translation>
    </message>
    <message>
      <source>About SolonQt</source>
      <translation>Über SolonQt</translation>
    </message>
    <message>
      <source>Solitaire, with keyboard play and an exact solver as your coach. SolonQt is free software, and it never goes online.</source>
      <translation>Solitär mit Tastatursteuerung und einem exakten Löser als Coach. SolonQt ist freie Software und geht nie ins Internet.</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and await native readers. To correct one, follow docs/translating.md in SolonQt's source code.</source>
      <translation>Die Übersetzungen stammen von einem Sprachmodell und sind noch nicht muttersprachlich geprüft. Wie du sie korrigierst, steht in docs/translating.md im Quelltext von SolonQt.</translation>
    </message>
    <message>
      <source>&amp;Licences:</source>
      <translation>&amp;Lizenzen:</translation>
    </message>
    <message>
      <source>Licence text</source>
      <translation>Lizenztext</translation>
    </message>
  </context>
  <context>
    <name>AccessibleTable</name>
    <message>
      <source>Piles</source>
      <translation>Stapel</translation>
    </message>
  </context>
  <context>
    <name>Appearance</name>
    <message>
      <source>The cards are as large as this game allows in this window.</source>
      <translation>Größer werden die Karten bei diesem Spiel in diesem Fenster nicht.</translation>
    </message>
    <message>
      <source>The cards are as small as they can be.</source>
      <translation>Kleiner werden die Karten nicht.</translation>
    </message>
    <message>
      <source>Card size: {percentage}</source>
      <translation>Kartengröße: {percentage}</translation>
    </message>
  </context>
  <context>
    <name>AppearanceDialog</name>
    <message>
      <source>The deck's own</source>
      <extracomment>The back that came with the chosen deck.</extracomment>
      <translation>Vom Kartensatz</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Dein Bild</translation>
    </message>
    <message>
      <source>Choose Any File of the Deck</source>
      <translation>Eine beliebige Datei des Kartensatzes wählen</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Bild wählen</translation>
    </message>
    <message>
      <source>Drawing the cards...</source>
      <translation>Die Karten werden gezeichnet...</translation>
    </message>
    <message>
      <source>Reading the picture...</source>
      <translation>Das Bild wird gelesen...</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Karten und Tisch</translation>
    </message>
    <message>
      <source>&amp;Faces</source>
      <extracomment>A tab: the fronts of the cards.</extracomment>
      <translation>&amp;Karten</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>Kartenbild</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>&amp;Großdruck</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>Große Werte und Farbzeichen statt der Kartenbilder</translation>
    </message>
    <message>
      <source>Four &amp;colours</source>
      <translation>&amp;Vierfarbig</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>Kreuz, Pik, Herz und Karo haben je einen eigenen Farbton: zwei warme, zwei dunkle</translation>
    </message>
    <message>
      <source>&amp;Add a Deck...</source>
      <translation>&amp;Hinzufügen...</translation>
    </message>
    <message>
      <source>A deck of KDE, Aisleriot or PySolFC, or a folder of 52 pictures</source>
      <translation>Ein Kartensatz von KDE, Aisleriot oder PySolFC oder ein Ordner mit 52 Bildern</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>&amp;Entfernen</translation>
    </message>
    <message>
      <source>Take a deck that you added off this list; its files stay</source>
      <translation>Einen hinzugefügten Kartensatz aus der Liste nehmen; seine Dateien bleiben erhalten</translation>
    </message>
    <message>
      <source>&amp;Backs</source>
      <extracomment>A tab: the backs of the cards.</extracomment>
      <translation>&amp;Rücken</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Kartenrücken</translation>
    </message>
    <message>
      <source>Choose a &amp;Picture...</source>
      <translation>&amp;Bild wählen...</translation>
    </message>
    <message>
      <source>Put a picture of your own on the backs of the cards</source>
      <translation>Ein eigenes Bild als Kartenrücken verwenden</translation>
    </message>
    <message>
      <source>&amp;Tables</source>
      <extracomment>A tab: what the cards lie on.</extracomment>
      <translation>T&amp;ische</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Play on a picture of your own</source>
      <translation>Auf einem eigenen Bild spielen</translation>
    </message>
    <message>
      <source>&amp;Winning</source>
      <extracomment>A tab: how a win is celebrated.</extracomment>
      <translation>&amp;Sieg</translation>
    </message>
    <message>
      <source>Celebration of a win</source>
      <translation>Siegesfeier</translation>
    </message>
    <message>
      <source>A win is not celebrated while Animation is Off in the View menu.</source>
      <translation>Ein Sieg wird nicht gefeiert, solange die Animation im Menü „Ansicht“ auf „Aus“ steht.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Ton</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Lautstärke</translation>
    </message>
  </context>
  <context>
    <name>Awards</name>
    <message>
      <source>First Win</source>
      <extracomment>The name of an award, and what earns it. A name may be translated freely.</extracomment>
      <translation>Erster Sieg</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gewinne eine Partie.</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>Stammgast</translation>
    </message>
    <message>
      <source>Win 50 games.</source>
      <translation>Gewinne 50 Partien.</translation>
    </message>
    <message>
      <source>Veteran</source>
      <translation>Alter Hase</translation>
    </message>
    <message>
      <source>Win 500 games.</source>
      <translation>Gewinne 500 Partien.</translation>
    </message>
    <message>
      <source>Hat Trick</source>
      <translation>Hattrick</translation>
    </message>
    <message>
      <source>Win three deals of one game in a row.</source>
      <translation>Gewinne drei Partien eines Spiels in Folge.</translation>
    </message>
    <message>
      <source>Unstoppable</source>
      <translation>Unaufhaltsam</translation>
    </message>
    <message>
      <source>Win ten deals of one game in a row.</source>
      <translation>Gewinne zehn Partien eines Spiels in Folge.</translation>
    </message>
    <message>
      <source>On Your Own</source>
      <translation>Aus eigener Kraft</translation>
    </message>
    <message>
      <source>Win without Undo or the coach.</source>
      <translation>Gewinne ohne Rücknahme und ohne Coach.</translation>
    </message>
    <message>
      <source>Second Wind</source>
      <translation>Zweiter Anlauf</translation>
    </message>
    <message>
      <source>Win the deal that you have just lost.</source>
      <translation>Gewinne die Partie, die du gerade verloren hast.</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>Entdecker</translation>
    </message>
    <message>
      <source>Win ten different games.</source>
      <translation>Gewinne zehn verschiedene Spiele.</translation>
    </message>
    <message>
      <source>Family Album</source>
      <translation>Familienalbum</translation>
    </message>
    <message>
      <source>Win a game of every family.</source>
      <translation>Gewinne ein Spiel aus jeder Familie.</translation>
    </message>
    <message>
      <source>Grand Tour</source>
      <translation>Weltreise</translation>
    </message>
    <message>
      <source>Win 34 different games.</source>
      <translation>Gewinne 34 verschiedene Spiele.</translation>
    </message>
    <message>
      <source>Prospector</source>
      <translation>Goldgräber</translation>
    </message>
    <message>
      <source>Win Klondike with Draw 3 ten times.</source>
      <translation>Gewinne Klondike zehnmal mit „3 Karten ziehen“.</translation>
    </message>
    <message>
      <source>Gold Rush</source>
      <translation>Goldrausch</translation>
    </message>
    <message>
      <source>Win Klondike in under three minutes.</source>
      <translation>Gewinne Klondike in unter drei Minuten.</translation>
    </message>
    <message>
      <source>Beat the House</source>
      <translation>Bank gesprengt</translation>
    </message>
    <message>
      <source>End a Vegas deal with a profit.</source>
      <translation>Beende eine Vegas-Partie im Plus.</translation>
    </message>
    <message>
      <source>Casino Regular</source>
      <translation>Casinoprofi</translation>
    </message>
    <message>
      <source>Win Canfield five times.</source>
      <translation>Gewinne Canfield fünfmal.</translation>
    </message>
    <message>
      <source>Clear Head</source>
      <translation>Kühler Kopf</translation>
    </message>
    <message>
      <source>Win FreeCell ten times without Undo or the coach.</source>
      <translation>Gewinne FreeCell zehnmal ohne Rücknahme und Coach.</translation>
    </message>
    <message>
      <source>Web Spinner</source>
      <translation>Netzweber</translation>
    </message>
    <message>
      <source>Win Spider with two suits or more.</source>
      <translation>Gewinne Spider mit mindestens zwei Farben.</translation>
    </message>
    <message>
      <source>Black Widow</source>
      <translation>Schwarze Witwe</translation>
    </message>
    <message>
      <source>Win Spider with four suits.</source>
      <translation>Gewinne Spider mit vier Farben.</translation>
    </message>
    <message>
      <source>Eagle</source>
      <translation>Eagle</translation>
    </message>
    <message>
      <source>Clear a hole of Golf with three cards to spare.</source>
      <translation>Schaffe ein Loch bei Golf mit drei Karten Rest.</translation>
    </message>
    <message>
      <source>Open Sesame</source>
      <translation>Sesam, öffne dich</translation>
    </message>
    <message>
      <source>Win Forty Thieves.</source>
      <translation>Gewinne Vierzig Räuber.</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>Wissbegierig</translation>
    </message>
    <message>
      <source>Review a finished game.</source>
      <translation>Analysiere eine beendete Partie.</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Makellos</translation>
    </message>
    <message>
      <source>Get a review with no mistake, and an accuracy of 80 or more.</source>
      <translation>Erziele eine Analyse ohne Fehler, Genauigkeit ab 80.</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Tüftler</translation>
    </message>
    <message>
      <source>Solve the puzzles of ten days.</source>
      <translation>Löse die Aufgaben von zehn Tagen.</translation>
    </message>
    <message>
      <source>Early Bird</source>
      <translation>Früher Vogel</translation>
    </message>
    <message>
      <source>Win a Daily Deal.</source>
      <translation>Gewinne eine Tagespartie.</translation>
    </message>
    <message>
      <source>Clean Sweep</source>
      <translation>Reiner Tisch</translation>
    </message>
    <message>
      <source>Win all six deals of a day.</source>
      <translation>Gewinne alle sechs Partien eines Tages.</translation>
    </message>
    <message>
      <source>Triple Crown</source>
      <translation>Das Triple</translation>
    </message>
    <message>
      <source>Meet all three goals of a day.</source>
      <translation>Erreiche alle drei Ziele eines Tages.</translation>
    </message>
    <message>
      <source>Goal Getter</source>
      <translation>Zielstrebig</translation>
    </message>
    <message>
      <source>Meet 25 goals.</source>
      <translation>Erreiche 25 Ziele.</translation>
    </message>
    <message>
      <source>Full Week</source>
      <translation>Volle Woche</translation>
    </message>
    <message>
      <source>Win seven days in a row.</source>
      <translation>Gewinne sieben Tage in Folge.</translation>
    </message>
    <message>
      <source>Golden Month</source>
      <translation>Goldener Monat</translation>
    </message>
    <message>
      <source>Earn a month's gold medal.</source>
      <translation>Hole die Goldmedaille eines Monats.</translation>
    </message>
    <message>
      <source>Detective</source>
      <translation>Detektiv</translation>
    </message>
    <message>
      <source>Solve a Monthly Mystery.</source>
      <translation>Löse ein Monatsrätsel.</translation>
    </message>
    <message>
      <source>Second Envelope</source>
      <translation>Zweiter Umschlag</translation>
    </message>
    <message>
      <source>Solve an Extra Mystery.</source>
      <translation>Löse ein Extrarätsel.</translation>
    </message>
  </context>
  <context>
    <name>AwardsDialog</name>
    <message>
      <source>You have earned {earned} of {count}. Past games count too.</source>
      <translation>Du hast {earned} von {count} erhalten. Frühere Partien zählen mit.</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Auszeichnungen</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Wird gelesen...</translation>
    </message>
    <message>
      <source>The awards that you earn are shown on your Report Card.</source>
      <translation>Deine Auszeichnungen stehen in deinem Zeugnis.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
  </context>
  <context>
    <name>Card backs</name>
    <message>
      <source>Blue lattice</source>
      <translation>Blaues Gitter</translation>
    </message>
    <message>
      <source>Red lattice</source>
      <translation>Rotes Gitter</translation>
    </message>
    <message>
      <source>Sunburst</source>
      <translation>Strahlen</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>Wellen</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Eule</translation>
    </message>
    <message>
      <source>Garden</source>
      <translation>Garten</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Nacht</translation>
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
      <translation>Klassisch</translation>
    </message>
    <message>
      <source>Modern</source>
      <translation>Modern</translation>
    </message>
  </context>
  <context>
    <name>Cards</name>
    <message>
      <source>other {card}</source>
      <extracomment>The twin of a card just named: "the other ten of spades". Pass each form on to {card}.</extracomment>
      <translation>{card} (die andere Karte)|nom={card:nom2}|acc={card:acc2}|dat={card:dat2}</translation>
    </message>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>Ass|nom=das|acc=das|dat=dem|acc2=das andere</translation>
    </message>
    <message>
      <source>two</source>
      <translation>Zwei|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>three</source>
      <translation>Drei|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>four</source>
      <translation>Vier|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>five</source>
      <translation>Fünf|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>six</source>
      <translation>Sechs|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>Sieben|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>Acht|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>Neun|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>Zehn|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>Bube|nom=der|acc=den|dat=dem|gebeugt=Buben|acc2=den anderen</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>Dame|nom=die|acc=die|dat=der|acc2=die andere</translation>
    </message>
    <message>
      <source>king</source>
      <translation>König|nom=der|acc=den|dat=dem|acc2=den anderen</translation>
    </message>
    <message>
      <source>clubs</source>
      <extracomment>The suits, as they stand in the name of a card.</extracomment>
      <translation>Kreuz</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>Karo</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>Herz</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>Pik</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <extracomment>A card, with no article. Sentences pick its forms as {card:form}. {rank} is such as "queen". {suit} is such as "hearts".</extracomment>
      <translation>{suit}-{rank}|nom={rank:nom} {suit}-{rank}|acc={rank:acc} {suit}-{rank:gebeugt}|dat={rank:dat} {suit}-{rank:gebeugt}|nom2={rank:nom} andere {suit}-{rank}|acc2={rank:acc2} {suit}-{rank:gebeugt}|dat2={rank:dat} anderen {suit}-{rank:gebeugt}</translation>
    </message>
  </context>
  <context>
    <name>Celebrations</name>
    <message>
      <source>Bouncing cards</source>
      <translation>Hüpfende Karten</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Feuerwerk</translation>
    </message>
    <message>
      <source>Dancing cards</source>
      <translation>Tanzende Karten</translation>
    </message>
    <message>
      <source>Confetti</source>
      <translation>Konfetti</translation>
    </message>
    <message>
      <source>Surprise me</source>
      <extracomment>Any of the celebrations, by chance.</extracomment>
      <translation>Überraschung</translation>
    </message>
  </context>
  <context>
    <name>Certificate</name>
    <message>
      <source>has the first win still to come</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>den ersten Sieg noch vor sich hat</translation>
    </message>
    <message numerus="yes">
      <source>has won %n game(s) of solitaire</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>
        <numerusform>%n Partie Solitär gewonnen hat</numerusform>
        <numerusform>%n Partien Solitär gewonnen hat</numerusform>
      </translation>
    </message>
    <message>
      <source>A trophy for every day of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Ein Pokal für alle Tage im {month}</translation>
    </message>
    <message>
      <source>Issued by SolonQt on {date}</source>
      <extracomment>{date} is a date.</extracomment>
      <translation>Ausgestellt von SolonQt am {date}</translation>
    </message>
    <message>
      <source>Report Card</source>
      <translation>Zeugnis</translation>
    </message>
    <message numerus="yes">
      <source>win(s)</source>
      <extracomment>On a seal, under the number of games won.</extracomment>
      <translation>
        <numerusform>Sieg</numerusform>
        <numerusform>Siege</numerusform>
      </translation>
    </message>
    <message>
      <source>SOLONQT SOLITAIRE</source>
      <translation>SOLONQT SOLITÄR</translation>
    </message>
    <message>
      <source>This is to certify that</source>
      <extracomment>The player's name follows on its own line, and then "has won 3 games of solitaire".</extracomment>
      <translation>Hiermit wird bescheinigt, dass</translation>
    </message>
    <message>
      <source>AWARDS</source>
      <translation>AUSZEICHNUNGEN</translation>
    </message>
    <message>
      <source>WINS</source>
      <translation>SIEGE</translation>
    </message>
    <message numerus="yes">
      <source>%n other game(s)</source>
      <extracomment>The last row of a table of games, with the wins of those that do not fit.</extracomment>
      <translation>
        <numerusform>%n weiteres Spiel</numerusform>
        <numerusform>%n weitere Spiele</numerusform>
      </translation>
    </message>
    <message>
      <source>Won</source>
      <extracomment>Narrow columns of numbers. "No help" counts the wins without help.</extracomment>
      <translation>Siege</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>Ohne Hilfe</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Bestzeit</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Wenigste Züge</translation>
    </message>
    <message numerus="yes">
      <source>Latest of %n secret word(s)</source>
      <translation>
        <numerusform>Neuestes von %n Geheimwort</numerusform>
        <numerusform>Die neuesten von %n Geheimwörtern</numerusform>
      </translation>
    </message>
    <message>
      <source>SECRET WORDS</source>
      <translation>GEHEIMWÖRTER</translation>
    </message>
    <message>
      <source>Every win reveals a word to be written here.</source>
      <translation>Jeder Sieg verrät ein Wort, das hier eingetragen wird.</translation>
    </message>
    <message>
      <source>DAILY CHALLENGES</source>
      <translation>TÄGLICHE HERAUSFORDERUNGEN</translation>
    </message>
    <message>
      <source>Win ten days of a month for a medal.</source>
      <translation>Für zehn gewonnene Tage im Monat gibt es eine Medaille.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Medals and trophies that do not fit.</extracomment>
      <translation>
        <numerusform>und %n weiterer</numerusform>
        <numerusform>und %n weitere</numerusform>
      </translation>
    </message>
    <message>
      <source>Days won: {days}, streak: {streak}, best streak: {best}</source>
      <translation>Gewonnene Tage: {days}, Serie: {streak}, beste Serie: {best}</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Seite {page} von {pages}</translation>
    </message>
    <message>
      <source>Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Monatsrätsel {month}</translation>
    </message>
    <message>
      <source>Extra Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Extrarätsel {month}</translation>
    </message>
  </context>
  <context>
    <name>ChanceGraph</name>
    <message>
      <source>Chances, move by move</source>
      <translation>Chancen, Zug für Zug</translation>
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
      <translation>Faustregel</translation>
    </message>
    <message>
      <source>{move} ({count} times)</source>
      <extracomment>A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more. {move} is a move.</extracomment>
      <translation>{move} ({count}-mal)</translation>
    </message>
    <message>
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>Der Coach ist auf einen Fehler gestoßen und hat keine Antwort. Näheres steht in errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>Der Coach weiß es nicht: Diese Stellung ist zu schwer zu beurteilen.</translation>
    </message>
  </context>
  <context>
    <name>Coach pane</name>
    <message>
      <source>That would lose the game.</source>
      <translation>Damit wäre die Partie verloren.</translation>
    </message>
    <message>
      <source>The game can still be won after that.</source>
      <translation>Danach ist die Partie noch zu gewinnen.</translation>
    </message>
    <message>
      <source>That gains nothing by itself.</source>
      <translation>Das allein bringt nichts.</translation>
    </message>
    <message>
      <source>The game is won.</source>
      <translation>Die Partie ist gewonnen.</translation>
    </message>
    <message>
      <source>The coach finds nothing that could still win.</source>
      <translation>Der Coach findet nichts, was noch gewinnen könnte.</translation>
    </message>
    <message>
      <source>With the best play, this game is won.</source>
      <translation>Bei bestem Spiel ist diese Partie gewonnen.</translation>
    </message>
    <message>
      <source>This move looks best.</source>
      <translation>Dieser Zug sieht am besten aus.</translation>
    </message>
    <message>
      <source>These moves look best, in this order.</source>
      <translation>Diese Züge sehen am besten aus, in dieser Reihenfolge.</translation>
    </message>
    <message>
      <source>The chance of winning is about {percent}%.</source>
      <translation>Die Gewinnchance liegt bei etwa {percent} %.</translation>
    </message>
  </context>
  <context>
    <name>CoachMenu</name>
    <message>
      <source>Show a good move, and why</source>
      <translation>Einen guten Zug samt Grund zeigen</translation>
    </message>
    <message>
      <source>Ask the coach whether this position can be won</source>
      <translation>Den Coach fragen, ob diese Stellung zu gewinnen ist</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees only what you have seen</source>
      <translation>Einen guten Zug samt Grund zeigen – vom Coach, der nur sieht, was du gesehen hast</translation>
    </message>
    <message>
      <source>Sees only what you have seen</source>
      <extracomment>A heading in the Coach menu, over the commands of the fair coach.</extracomment>
      <translation>Sieht nur, was du gesehen hast</translation>
    </message>
    <message>
      <source>Sees every card, even face down</source>
      <extracomment>A heading in the Coach menu, over the commands of the all-seeing coach.</extracomment>
      <translation>Sieht alle Karten, auch verdeckte</translation>
    </message>
  </context>
  <context>
    <name>CoachPane</name>
    <message>
      <source>The coach is thinking...</source>
      <translation>Der Coach überlegt...</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
      <source>Fair Coach</source>
      <extracomment>The coach who looks at no hidden card.</extracomment>
      <translation>Fairer Coach</translation>
    </message>
    <message>
      <source>Point at a move to see it, or double-click to play it. This coach sees only the cards that you have seen.</source>
      <translation>Zeige auf einen Zug, um ihn zu sehen; ein Doppelklick spielt ihn. Dieser Coach sieht nur Karten, die du gesehen hast.</translation>
    </message>
  </context>
  <context>
    <name>CoachVoice</name>
    <message>
      <source>Let the coach play this game out? It will not be your win.</source>
      <translation>Soll der Coach diese Partie zu Ende spielen? Es ist dann nicht dein Sieg.</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Vorführen</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Der Coach überlegt...</translation>
    </message>
    <message>
      <source>The coach is playing. Press any key or click to stop.</source>
      <translation>Der Coach spielt. Eine Taste oder ein Klick hält ihn an.</translation>
    </message>
    <message>
      <source>Habit:
{habit}</source>
      <extracomment>A button on a hint, which opens the manual. {habit} is a title: "Build in suit".</extracomment>
      <translation>Faustregel:
{habit}</translation>
    </message>
    <message>
      <source>Habit: {habit}. {key} shows an example.</source>
      <extracomment>Spoken after a hint. {key} is "Shift+F1".</extracomment>
      <translation>Faustregel: {habit}. {key} zeigt ein Beispiel.</translation>
    </message>
    <message>
      <source>Keys: {keys}.</source>
      <extracomment>Spoken after a hint. {keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Tasten: {keys}.</translation>
    </message>
    <message>
      <source>Yes, this game can still be won.</source>
      <translation>Ja, diese Partie ist noch zu gewinnen.</translation>
    </message>
    <message>
      <source>No, this game can no longer be won.</source>
      <translation>Nein, diese Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
      <source>This deal could never be won.</source>
      <translation>Diese Partie war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message>
      <source>Back at move {number}, the last position proved winnable.</source>
      <translation>Zurück bei Zug {number}, der letzten nachweislich lösbaren Stellung.</translation>
    </message>
    <message>
      <source>The coach could not prove any earlier position winnable.</source>
      <translation>Der Coach konnte keine frühere Stellung als lösbar nachweisen.</translation>
    </message>
  </context>
  <context>
    <name>Columns</name>
    <message>
      <source>Mystery</source>
      <translation>Rätsel</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Deal</source>
      <extracomment>The deal's number.</extracomment>
      <translation>Partie</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Secret Word</source>
      <translation>Geheimwort</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Help</source>
      <extracomment>A column that says whether Undo or the coach helped. Not the Help menu.</extracomment>
      <translation>Hilfen</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <extracomment>{month} is the month's name as it stands alone.</extracomment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Alle Regeln</translation>
    </message>
    <message>
      <source>Finished by coach</source>
      <translation>Vom Coach beendet</translation>
    </message>
    <message>
      <source>Played</source>
      <extracomment>The result of a hole of Golf that was not cleared.</extracomment>
      <translation>Gespielt</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>The aid that was used: a noun.</extracomment>
      <translation>Rücknahme</translation>
    </message>
    <message>
      <source>Undo, coach</source>
      <translation>Rücknahme, Coach</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>Es gibt keine Züge mehr.</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>Diese Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
      <source>Par is {par}.</source>
      <translation>Par ist {par}.</translation>
    </message>
    <message>
      <source>Finish Round</source>
      <translation>Runde beenden</translation>
    </message>
    <message>
      <source>Next Hole</source>
      <translation>Nächstes Loch</translation>
    </message>
    <message>
      <source>U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.</source>
      <translation>U nimmt zurück, F7 spult zurück, Strg+R startet neu, F2 gibt neu.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Den letzten Zug zurücknehmen</translation>
    </message>
    <message>
      <source>Rewind</source>
      <extracomment>A button.</extracomment>
      <translation>Zurückspulen</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Zur letzten Stellung zurückgehen, aus der die Partie zu gewinnen ist</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Diese Partie mit dem Coach durchgehen</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>A button: start this deal again.</extracomment>
      <translation>Neu starten</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Dieselben Karten noch einmal von vorn spielen</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Neue Partie</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Neue Karten geben, mit denselben Optionen</translation>
    </message>
  </context>
  <context>
    <name>DealTile</name>
    <message>
      <source>Daily Deal</source>
      <translation>Tagespartie</translation>
    </message>
  </context>
  <context>
    <name>Decks</name>
    <message>
      <source>Pictures</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Any file of a deck</source>
      <translation>Beliebige Datei eines Kartensatzes</translation>
    </message>
    <message>
      <source>{file} is no longer there.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} ist nicht mehr vorhanden.</translation>
    </message>
    <message>
      <source>{file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>{file} lässt sich nicht lesen ({reason}).</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not a picture.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} ist beschädigt oder kein Bild.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit} MB.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} ist größer als {limit} MB.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} hat mehr als {limit} Millionen Pixel.</translation>
    </message>
    <message>
      <source>{file} takes more than {limit} seconds to draw.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Das Zeichnen von {file} dauert länger als {limit} Sekunden.</translation>
    </message>
    <message>
      <source>No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png or AS.png.</source>
      <extracomment>The two file names stay as they are. {file} is a file's name.</extracomment>
      <translation>In {file} wurden keine Karten gefunden. Kartenbilder brauchen Namen wie ace_of_spades.png oder AS.png.</translation>
    </message>
    <message>
      <source>{file} is not a deck of the usual 52 cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} ist kein Kartensatz mit den üblichen 52 Karten.</translation>
    </message>
    <message>
      <source>Missing from this deck: {cards}.</source>
      <extracomment>The cards are a list, such as "ace of spades, two of clubs". {cards} is a list of cards.</extracomment>
      <translation>In diesem Kartensatz fehlt etwas: {cards}.</translation>
    </message>
    <message>
      <source>This deck has only {count} of the 52 cards.</source>
      <translation>Dieser Kartensatz hat nur {count} der 52 Karten.</translation>
    </message>
    <message>
      <source>This deck does not draw properly: the {card} is broken.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dieser Kartensatz lässt sich nicht richtig darstellen, denn {card:nom} ist fehlerhaft.</translation>
    </message>
    <message>
      <source>In this deck the {card} and the {other} look the same.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>In diesem Kartensatz sehen {card:nom} und {other:nom} gleich aus.</translation>
    </message>
    <message>
      <source>SolonQt cannot save in {file} ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt kann nicht in {file} speichern ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Weiterspielen? (Y/N)</translation>
    </message>
    <message>
      <source>Next challenge? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Nächste Herausforderung? (Y/N)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>SolonQt ran into an unexpected error.</source>
      <translation>In SolonQt ist ein unerwarteter Fehler aufgetreten.</translation>
    </message>
    <message>
      <source>Your game has been saved, and you can play on.</source>
      <translation>Deine Partie ist gespeichert, und du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>The details are in the file {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Näheres steht in der Datei {file}.</translation>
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
      <translation>{number} $</translation>
    </message>
  </context>
  <context>
    <name>Folder</name>
    <message>
      <source>Another SolonQt window has been saving in {folder}. You can play on here, but nothing from this window is saved.</source>
      <extracomment>{folder} is a folder's name.</extracomment>
      <translation>Ein anderes SolonQt-Fenster hat in {folder} gespeichert. Du kannst hier weiterspielen, aber aus diesem Fenster wird nichts gespeichert.</translation>
    </message>
    <message>
      <source>The file {file} was damaged. It has been set aside as {copy}.</source>
      <extracomment>{file} is a file's name. {copy} is a file's name.</extracomment>
      <translation>Die Datei {file} war beschädigt. Sie wurde als {copy} beiseitegelegt.</translation>
    </message>
    <message>
      <source>The file {file} is damaged. It has been left as it is.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Die Datei {file} ist beschädigt. Sie bleibt, wie sie ist.</translation>
    </message>
    <message>
      <source>The file {file} is from a newer version of SolonQt and is left untouched.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Die Datei {file} stammt aus einer neueren Version von SolonQt und bleibt unverändert.</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until you upgrade.</source>
      <translation>Du kannst spielen, aber bis zum Update wird nichts gespeichert.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}) and is left untouched.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Die Datei {file} lässt sich nicht lesen ({reason}) und bleibt unverändert.</translation>
    </message>
    <message>
      <source>SolonQt cannot save {file} ({reason}). The disk may be full or the folder read-only. You can play on, and saving resumes as soon as it is possible.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt kann {file} nicht speichern ({reason}). Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt. Du kannst weiterspielen; sobald es geht, wird wieder gespeichert.</translation>
    </message>
  </context>
  <context>
    <name>Game notes</name>
    <message>
      <source>Turn up every face-down card that you can before you deal a row, since the row covers every column.</source>
      <translation>Decke möglichst alle verdeckten Karten auf, bevor du eine Reihe gibst, denn sie legt sich über jede Spalte.</translation>
    </message>
    <message>
      <source>Send cards to the foundations before you deal a row, or the row will bury them.</source>
      <translation>Lege Karten auf die Zielstapel, bevor du eine Reihe gibst, sonst werden sie darunter begraben.</translation>
    </message>
    <message>
      <source>Give an empty column to a high card, which leaves room to build a long run on it.</source>
      <translation>Lege eine hohe Karte in eine leere Spalte: So bleibt Platz für eine lange Folge.</translation>
    </message>
    <message>
      <source>You need not send a card up as soon as it fits. While it stays in its column, it can hold a lower card.</source>
      <translation>Du musst eine Karte nicht hochlegen, sobald sie passt. Solange sie in ihrer Spalte bleibt, kannst du eine niedrigere anlegen.</translation>
    </message>
    <message>
      <source>Do not mind moving a group that is out of order. The cards in it stay free to move, and many good moves are of this kind.</source>
      <translation>Verschiebe ruhig auch ungeordnete Gruppen. Ihre Karten bleiben beweglich, und viele gute Züge sind von dieser Art.</translation>
    </message>
    <message>
      <source>An empty column helps only a king. Before you clear one, find the king that will go there.</source>
      <translation>Eine leere Spalte nützt nur einem König. Suche den König, der dorthin soll, bevor du eine leerst.</translation>
    </message>
    <message>
      <source>There is only one card that a card can be built on. To move a card, find that one, and work out how to uncover it.</source>
      <translation>Jede Karte passt nur auf eine einzige andere. Willst du eine Karte bewegen, suche diese andere und überlege, wie du sie freilegst.</translation>
    </message>
    <message>
      <source>When a card has two places to go, choose the one of its own suit. Only such a run can move again as one.</source>
      <translation>Passt eine Karte an zwei Stellen, wähle die mit ihrer eigenen Farbe. Nur so eine Folge lässt sich wieder als Ganzes bewegen.</translation>
    </message>
    <message>
      <source>Use an empty column to park a card while you sort those that were under it, and then empty it again.</source>
      <translation>Parke eine Karte in einer leeren Spalte, während du die darunter ordnest, und räume die Spalte dann wieder.</translation>
    </message>
    <message>
      <source>Keep the three cards of the stock until you have turned up all that you can without them.</source>
      <translation>Hebe dir die drei Talonkarten auf, bis du alles aufgedeckt hast, was ohne sie geht.</translation>
    </message>
    <message>
      <source>When the waste's card fits on a column, it is usually right to play it. The next draw would bury it.</source>
      <translation>Passt die Karte der Ablage auf eine Spalte, solltest du sie meist spielen. Das nächste Ziehen würde sie begraben.</translation>
    </message>
    <message>
      <source>Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.</source>
      <translation>Arbeite auf eine leere Spalte hin. Karten ziehen nur einzeln um, also brauchst du leere Spalten, um eine Folge zu verlegen.</translation>
    </message>
    <message>
      <source>Use an empty column to dig back into the waste: move its top card there, and play the one beneath.</source>
      <translation>Mit einer leeren Spalte kommst du tiefer in die Ablage: Lege die oberste Karte dorthin und spiele die darunter.</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see how it will come out. Only one card in the pack can hold it.</source>
      <translation>Bevor du eine Karte in eine Zelle legst, überlege, wie sie wieder herauskommt. Sie passt nur auf eine einzige Karte im Spiel.</translation>
    </message>
    <message>
      <source>Send each card up as soon as it fits. The only card that it could hold is on the foundation already.</source>
      <translation>Lege jede Karte hoch, sobald sie passt. Die einzige Karte, die du an sie anlegen könntest, liegt schon auf dem Zielstapel.</translation>
    </message>
    <message>
      <source>Think twice before you put a king in a cell. It stays there until a column is empty or its suit is finished.</source>
      <translation>Überlege gut, bevor du einen König in eine Zelle legst. Er bleibt dort, bis eine Spalte leer oder seine Farbe fertig ist.</translation>
    </message>
    <message>
      <source>Use the cells freely. In a game that goes well, more than half of them are often full.</source>
      <translation>Nutze die Zellen großzügig. Auch wenn es gut läuft, ist oft mehr als die Hälfte belegt.</translation>
    </message>
    <message>
      <source>Klondike with twice the cards and two more columns. A game is long, and every card has a twin that gives you a second chance.</source>
      <translation>Klondike mit doppelt so vielen Karten und zwei Spalten mehr. Eine Partie dauert lange, und jede Karte hat einen Zwilling, der dir eine zweite Chance gibt.</translation>
    </message>
    <message>
      <source>Go through the stock before you commit yourself. You may do so as often as you like, and it comes round in the same order.</source>
      <translation>Gehe den Talon durch, bevor du dich festlegst. Das darfst du beliebig oft, und die Reihenfolge bleibt gleich.</translation>
    </message>
    <message>
      <source>You need not play every waste card that fits. Take those that help to turn up a face-down card.</source>
      <translation>Du musst nicht jede passende Karte der Ablage spielen. Nimm die, mit denen du eine verdeckte Karte aufdecken kannst.</translation>
    </message>
    <message>
      <source>The columns are built as in Klondike, but there is no waste. The stock deals a card onto every column, right on top of your work.</source>
      <translation>Angelegt wird wie bei Klondike, aber es gibt keine Ablage. Der Talon gibt eine Karte auf jede Spalte, mitten auf dein Werk.</translation>
    </message>
    <message>
      <source>A long game with two packs. Ten rows are dealt over your columns, one after another, and you tidy up between them.</source>
      <translation>Ein langes Spiel mit 104 Karten. Nacheinander werden zehn Reihen auf deine Spalten gegeben, und dazwischen räumst du auf.</translation>
    </message>
    <message>
      <source>It looks like Klondike with the whole pack on the table. There is no stock, but any face-up card can move, however deep it lies.</source>
      <translation>Es sieht aus wie Klondike mit allen Karten auf dem Tisch. Es gibt keinen Talon, aber jede offene Karte darf umziehen, so tief sie auch liegt.</translation>
    </message>
    <message>
      <source>Turning up the face-down cards is what wins. Start from a card that lies on one, and work out how to uncover a place for it.</source>
      <translation>Wer die verdeckten Karten aufdeckt, gewinnt. Geh von einer Karte aus, die auf einer verdeckten liegt, und überlege, wie du einen Platz für sie freilegst.</translation>
    </message>
    <message>
      <source>Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so ask for a winnable one.</source>
      <translation>Yukon, aber angelegt wird in derselben Farbe, was viel schwerer ist. Die meisten Partien gehen nicht auf; lass dir also eine lösbare geben.</translation>
    </message>
    <message>
      <source>Groups of cards move freely and are built in suit. When you are stuck, the cards are gathered and dealt again without a shuffle.</source>
      <translation>Kartengruppen ziehen frei um und werden in derselben Farbe angelegt. Steckst du fest, werden die Karten eingesammelt und ungemischt neu ausgelegt.</translation>
    </message>
    <message>
      <source>Expect to use both redeals. Even a well played game is seldom won before the last.</source>
      <translation>Rechne damit, beide Male neu auszulegen. Selbst bei gutem Spiel gewinnt man selten vorher.</translation>
    </message>
    <message>
      <source>Send up what you can before a redeal, which turns many of the other cards face down again.</source>
      <translation>Lege hoch, was geht, bevor du neu auslegst, denn danach sind viele der übrigen Karten wieder verdeckt.</translation>
    </message>
    <message>
      <source>A short Spider, with one pack and all four suits. Seven columns leave little room, so it is harder than it looks.</source>
      <translation>Ein kurzes Spider mit 52 Karten und allen vier Farben. Sieben Spalten lassen wenig Platz, darum ist es schwerer, als es aussieht.</translation>
    </message>
    <message>
      <source>Nearly the whole pack lies in seven tangled columns. You pull cards out from any depth, until each suit runs from king to ace.</source>
      <translation>Fast alle Karten liegen in sieben wirren Spalten. Du ziehst Karten aus jeder Tiefe heraus, bis jede Farbe vom König bis zum Ass geordnet ist.</translation>
    </message>
    <message>
      <source>Scorpion with one change: any card may go to an empty column. That loosens most of the knots.</source>
      <translation>Skorpion mit einer Änderung: Jede Karte darf in eine leere Spalte. Das löst die meisten Knoten.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any group, so it can uncover whichever card you need.</source>
      <translation>Leere früh eine Spalte. Sie nimmt jede Gruppe auf, und so kannst du jede Karte freilegen, die du brauchst.</translation>
    </message>
    <message>
      <source>Spider as a puzzle. Every card is face up and there is no stock, so nothing is left to luck once the cards are dealt.</source>
      <translation>Spider als Denkaufgabe. Alle Karten liegen offen und es gibt keinen Talon; nach dem Geben bleibt also nichts dem Zufall überlassen.</translation>
    </message>
    <message>
      <source>Begin by emptying a column. The short ones on the right are the easiest.</source>
      <translation>Leere zuerst eine Spalte. Am leichtesten geht das mit den kurzen rechts.</translation>
    </message>
    <message>
      <source>Forty cards lie face up, and you have one pass through the other 64. It is a slow, hard game, and a win is something to be proud of.</source>
      <translation>Vierzig Karten liegen offen, und für die übrigen 64 hast du einen Durchgang. Ein langsames, schweres Spiel: Auf einen Sieg darfst du stolz sein.</translation>
    </message>
    <message>
      <source>Forty Thieves with two columns fewer and one pass more. What you cannot place the first time comes round again.</source>
      <translation>Vierzig Räuber mit zwei Spalten weniger und einem Durchgang mehr. Was du beim ersten Mal nicht unterbringst, kommt wieder.</translation>
    </message>
    <message>
      <source>The second pass comes in the same order as the first, so notice where the low cards lie.</source>
      <translation>Der zweite Durchgang hat dieselbe Reihenfolge wie der erste; merke dir also, wo die niedrigen Karten liegen.</translation>
    </message>
    <message>
      <source>Forty Thieves, but a run moves as one. That small change makes it a good way into the family.</source>
      <translation>Wie Vierzig Räuber, aber eine Folge zieht als Ganzes um. Die kleine Änderung macht es zum guten Einstieg in diese Familie.</translation>
    </message>
    <message>
      <source>Build long runs. One empty column is enough to move a whole run off the cards beneath it.</source>
      <translation>Baue lange Folgen. Eine leere Spalte genügt, um eine ganze Folge von den Karten darunter wegzunehmen.</translation>
    </message>
    <message>
      <source>FreeCell's table, with the columns built in suit. Every card is in view, and there are far fewer moves to choose from.</source>
      <translation>Der Tisch von FreeCell, aber angelegt wird in derselben Farbe. Alle Karten liegen offen, und es stehen viel weniger Züge zur Wahl.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any card, and doubles the length of the runs that you can move.</source>
      <translation>Leere früh eine Spalte. Sie nimmt jede Karte auf und verdoppelt die Länge der Folgen, die du bewegen kannst.</translation>
    </message>
    <message>
      <source>An open game with eight cells, half of them full at the start. With care, nearly every deal can be won.</source>
      <translation>Ein offenes Spiel mit acht Zellen, von denen anfangs die Hälfte belegt ist. Mit Sorgfalt ist fast jede Partie zu gewinnen.</translation>
    </message>
    <message>
      <source>Ten short columns, with every card in view. Two of the four cells start full, so the first moves need the most thought.</source>
      <translation>Zehn kurze Spalten, alle Karten offen. Zwei der vier Zellen sind anfangs belegt, darum wollen die ersten Züge am besten überlegt sein.</translation>
    </message>
    <message>
      <source>The first card dealt sets the rank at which the foundations start, and then lies buried under column 1. Seven cells help you to dig it out.</source>
      <translation>Die erste Karte bestimmt, mit welchem Wert die Zielstapel beginnen, und liegt dann unter Spalte 1 begraben. Sieben Zellen helfen dir, sie auszugraben.</translation>
    </message>
    <message>
      <source>One suit cannot start until column 1 is dug out. Plan for that, but get on with the other three meanwhile.</source>
      <translation>Eine Farbe kann erst beginnen, wenn Spalte 1 abgetragen ist. Plane das ein, aber mach inzwischen mit den anderen drei weiter.</translation>
    </message>
    <message>
      <source>Build long runs. They move as one even when every cell is full.</source>
      <translation>Baue lange Folgen. Sie ziehen als Ganzes um, selbst wenn alle Zellen belegt sind.</translation>
    </message>
    <message>
      <source>Thirteen short columns, all face up, and no stock. Suits do not matter in the columns, but an empty one can never be used again.</source>
      <translation>Dreizehn kurze Spalten, alle offen, und kein Talon. In den Spalten spielt die Farbe keine Rolle, aber eine leere lässt sich nie wieder nutzen.</translation>
    </message>
    <message>
      <source>Move the last card of a column only to its foundation. Anywhere else, you lose a place to build and uncover nothing.</source>
      <translation>Lege die letzte Karte einer Spalte nur auf ihren Zielstapel. Sonst verlierst du einen Platz zum Anlegen und legst nichts frei.</translation>
    </message>
    <message>
      <source>Look for cards that lie over a lower card of their own suit. Each must move to another column before that suit can go on.</source>
      <translation>Achte auf Karten, die über einer niedrigeren ihrer Farbe liegen. Jede muss in eine andere Spalte, bevor es mit dieser Farbe weitergeht.</translation>
    </message>
    <message>
      <source>The aces stand in the middle, between two wings of open cards. There are no cells and no stock, so you must make your own room.</source>
      <translation>Die Asse stehen in der Mitte, zwischen zwei Flügeln offener Karten. Es gibt weder Zellen noch Talon; Platz musst du dir selbst schaffen.</translation>
    </message>
    <message>
      <source>Empty a column as early as you can, and plan your first moves for that alone.</source>
      <translation>Leere so früh wie möglich eine Spalte, und richte deine ersten Züge allein darauf aus.</translation>
    </message>
    <message>
      <source>You may redeal as often as you like, but the cards keep their order. The skill is in foreseeing which of them will come to the top.</source>
      <translation>Du darfst beliebig oft neu auslegen, aber die Karten behalten ihre Reihenfolge. Die Kunst ist, vorauszusehen, welche nach oben kommen.</translation>
    </message>
    <message>
      <source>Do not wait until you are stuck. A redeal is a move like any other, and is often best while other moves are left.</source>
      <translation>Warte nicht, bis du feststeckst. Neu auszulegen ist ein Zug wie jeder andere, und oft der beste, obwohl es noch andere gibt.</translation>
    </message>
    <message>
      <source>A redeal changes nothing in the columns before the first one that does not hold exactly four cards.</source>
      <translation>Neues Auslegen ändert nichts an den Spalten vor der ersten, die nicht genau vier Karten hat.</translation>
    </message>
    <message>
      <source>Each card that you send up changes the next redeal. Sometimes it is better to redeal first.</source>
      <translation>Jede Karte, die du hochlegst, verändert das nächste Auslegen. Manchmal ist es besser, zuerst neu auszulegen.</translation>
    </message>
    <message>
      <source>The twelve foundations form a clock face, and you build each one until it shows its hour. It is a gentle game, with every card in view.</source>
      <translation>Die zwölf Zielstapel bilden ein Zifferblatt, und du baust jeden auf, bis er seine Stunde zeigt. Ein gemütliches Spiel, bei dem alle Karten offen liegen.</translation>
    </message>
    <message>
      <source>Look round the clock first. Each foundation needs only three or four cards, so find where the next one lies.</source>
      <translation>Sieh dir zuerst die Uhr an. Jeder Zielstapel braucht nur drei oder vier Karten; suche also, wo die nächste liegt.</translation>
    </message>
    <message>
      <source>A quick game on four columns, with one rule to learn. It takes a minute or two, and is seldom won.</source>
      <translation>Ein schnelles Spiel mit vier Spalten und nur einer Regel. Es dauert ein, zwei Minuten und geht selten auf.</translation>
    </message>
    <message>
      <source>Discard whenever you can, before you deal the next row.</source>
      <translation>Wirf ab, was geht, bevor du die nächste Reihe gibst.</translation>
    </message>
    <message>
      <source>When a column is empty, choose the move to it that uncovers another discard.</source>
      <translation>Ist eine Spalte leer, wähle den Zug dorthin, nach dem du wieder abwerfen kannst.</translation>
    </message>
    <message>
      <source>An ace is never discarded, so the cards under it are trapped until it moves to an empty column.</source>
      <translation>Ein Ass wird nie abgeworfen; die Karten darunter sitzen also fest, bis es in eine leere Spalte zieht.</translation>
    </message>
    <message>
      <source>One long chain, up and down in rank, must take every card. All are face up and there is no stock, so the whole game can be planned.</source>
      <translation>Eine einzige lange Kette, im Wert auf und ab, muss alle Karten aufnehmen. Alle liegen offen und es gibt keinen Talon, also lässt sich die ganze Partie planen.</translation>
    </message>
    <message>
      <source>Keep going in one direction, round and round through the ranks. Turn back only when you must.</source>
      <translation>Bleibe bei einer Richtung, immer rundherum durch die Werte. Kehre nur um, wenn du musst.</translation>
    </message>
    <message>
      <source>A card can follow only its neighbours in rank. Do not use up the fives and the sevens while a six is still buried.</source>
      <translation>Eine Karte kann nur auf ihre Nachbarwerte folgen. Verbrauche nicht alle Fünfen und Siebenen, solange noch eine Sechs begraben ist.</translation>
    </message>
    <message>
      <source>When two cards would do, take the one that uncovers a card that you will soon need.</source>
      <translation>Passen zwei Karten, nimm die, unter der eine Karte liegt, die du bald brauchst.</translation>
    </message>
    <message>
      <source>Three rows of eight places are built up in steps of three, until they show nothing but jacks, queens and kings.</source>
      <translation>Drei Reihen mit je acht Plätzen werden in Dreierschritten aufgebaut, bis sie nur noch Buben, Damen und Könige zeigen.</translation>
    </message>
    <message>
      <source>Clear the wrong cards out of the top three rows. Each empty place there can start a new series.</source>
      <translation>Räume die falschen Karten aus den oberen drei Reihen. Auf jedem leeren Platz dort kann eine neue Serie beginnen.</translation>
    </message>
    <message>
      <source>Put cards where they belong before you deal, since a deal covers the whole bottom row.</source>
      <translation>Lege die Karten an ihren Platz, bevor du gibst, denn danach ist die ganze unterste Reihe bedeckt.</translation>
    </message>
    <message>
      <source>You cannot park a card in the bottom row while the stock lasts, because an emptied place fills at once.</source>
      <translation>Solange der Talon reicht, kannst du in der untersten Reihe keine Karte parken, denn ein geleerter Platz füllt sich sofort.</translation>
    </message>
    <message>
      <source>The whole pack lies in four rows, with gaps where the aces were. Each move fills one gap and opens another.</source>
      <translation>Alle Karten liegen in vier Reihen, mit Lücken, wo die Asse waren. Jeder Zug füllt eine Lücke und öffnet eine andere.</translation>
    </message>
    <message>
      <source>Avoid moving the card that follows a king. The gap that it leaves takes nothing.</source>
      <translation>Bewege möglichst keine Karte, die hinter einem König liegt. In ihre Lücke passt nichts.</translation>
    </message>
    <message>
      <source>Follow each gap a few moves ahead before you start: which card fills it, and what will that card's place take?</source>
      <translation>Verfolge jede Lücke ein paar Züge weit, bevor du anfängst: Welche Karte füllt sie, und was passt dann auf deren Platz?</translation>
    </message>
    <message>
      <source>Settle every card that you can before a redeal. Only settled cards keep their places.</source>
      <translation>Ordne möglichst viele Karten ein, bevor du neu auslegst. Nur eingeordnete Karten behalten ihren Platz.</translation>
    </message>
  </context>
  <context>
    <name>GameFiles</name>
    <message>
      <source>The file {file} cannot be opened.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Die Datei {file} lässt sich nicht öffnen.</translation>
    </message>
    <message>
      <source>That text is not a playable game.</source>
      <translation>Dieser Text ist keine spielbare Partie.</translation>
    </message>
    <message>
      <source>Only one game can be opened at a time.</source>
      <translation>Es lässt sich nur eine Partie auf einmal öffnen.</translation>
    </message>
    <message>
      <source>There is no text to read a game from.</source>
      <translation>Es gibt keinen Text, aus dem sich eine Partie lesen ließe.</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>Die Partie wurde geöffnet, aber ihr Text war nicht ganz verständlich:</translation>
    </message>
    <message>
      <source>Games and boards (*.solon *.txt)</source>
      <translation>Partien und Auslagen (*.solon *.txt)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Open Game</source>
      <translation>Partie öffnen</translation>
    </message>
    <message>
      <source>Save Game As</source>
      <translation>Partie speichern unter</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>SolonQt-Partien (*.solon)</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Gespeichert als {file}.</translation>
    </message>
    <message>
      <source>The game is on the clipboard, ready to paste.</source>
      <translation>Die Partie liegt zum Einfügen in der Zwischenablage.</translation>
    </message>
  </context>
  <context>
    <name>GameFlow</name>
    <message>
      <source>End Hole</source>
      <extracomment>A button. As in golf, each deal of the game Golf is a hole of a round.</extracomment>
      <translation>Loch beenden</translation>
    </message>
    <message>
      <source>Give up {deal}? It will count as a loss.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} aufgeben? Das zählt als Niederlage.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Aufgeben</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Neue Partie</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Neu starten</translation>
    </message>
    <message>
      <source>The other new options apply from the next deal.</source>
      <translation>Die übrigen neuen Optionen gelten ab der nächsten Partie.</translation>
    </message>
    <message>
      <source>The new options apply from the next deal.</source>
      <translation>Die neuen Optionen gelten ab der nächsten Partie.</translation>
    </message>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Diese Partie hat für alle dieselben Regeln.</translation>
    </message>
    <message>
      <source>The new rule applies now, and your game goes on.</source>
      <translation>Die neue Regel gilt sofort, und deine Partie geht weiter.</translation>
    </message>
    <message>
      <source>Deal again now, with the new options?</source>
      <translation>Jetzt mit den neuen Optionen neu geben?</translation>
    </message>
    <message>
      <source>This game will count as a loss.</source>
      <translation>Diese Partie zählt dann als Niederlage.</translation>
    </message>
    <message>
      <source>Deal Now</source>
      <extracomment>Two buttons: the new options apply at once, or from the next deal on.</extracomment>
      <translation>Jetzt geben</translation>
    </message>
    <message>
      <source>From the Next Deal</source>
      <translation>Ab nächster Partie</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Diese Partie beenden?</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Partie beenden</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <extracomment>Follows "End this game?".</extracomment>
      <translation>Sie zählt dann als Niederlage.</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>Eine Karte passt noch auf einen Zielstapel. Trotzdem neu auslegen?</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>Die Karten einsammeln und neu auslegen? Du darfst dann einmal weniger neu auslegen.</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>Die Karten einsammeln und neu auslegen? Danach darfst du nicht mehr neu auslegen.</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>Neu auslegen</translation>
    </message>
    <message>
      <source>End this hole with a score of {score}?</source>
      <translation>Dieses Loch mit dem Punktestand {score} beenden?</translation>
    </message>
  </context>
  <context>
    <name>GameMenu</name>
    <message>
      <source>&amp;Back to {deal}</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>&amp;Zurück zu {deal}</translation>
    </message>
    <message>
      <source>&amp;All Games...</source>
      <translation>&amp;Alle Spiele...</translation>
    </message>
    <message>
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>bei Zug {number}</translation>
    </message>
    <message>
      <source>practice, at move {number}</source>
      <translation>Übung, bei Zug {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Like Klondike</source>
      <extracomment>Headings in the list of games.</extracomment>
      <translation>Wie Klondike</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>Wie FreeCell</translation>
    </message>
    <message>
      <source>Like Spider</source>
      <translation>Wie Spider</translation>
    </message>
    <message>
      <source>Like Yukon</source>
      <translation>Wie Yukon</translation>
    </message>
    <message>
      <source>Like Forty Thieves</source>
      <translation>Wie Vierzig Räuber</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Abräumspiele</translation>
    </message>
    <message>
      <source>One Card at a Time</source>
      <translation>Karte für Karte</translation>
    </message>
    <message>
      <source>Grids</source>
      <translation>Rasterspiele</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>Canfield</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>Das Casinospiel: Baue 13 Reservekarten ab.</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>Vierzig Räuber</translation>
    </message>
    <message>
      <source>Two packs, one card at a time, and one pass: a hard classic.</source>
      <translation>104 Karten, Einzelzüge, ein Durchgang: ein harter Klassiker.</translation>
    </message>
    <message>
      <source>Forty and Eight</source>
      <translation>Vierzig und Acht</translation>
    </message>
    <message>
      <source>Forty Thieves with eight columns and a second pass.</source>
      <translation>Vierzig Räuber mit acht Spalten und zweitem Durchgang.</translation>
    </message>
    <message>
      <source>Josephine</source>
      <translation>Josephine</translation>
    </message>
    <message>
      <source>A kinder Forty Thieves, in which runs move together.</source>
      <translation>Vierzig Räuber, nur milder: Folgen ziehen gemeinsam um.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Every card in view and four free cells: pure skill.</source>
      <translation>Alle Karten offen, vier freie Zellen: reines Können.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Baker's Game</translation>
    </message>
    <message>
      <source>FreeCell's stricter parent: columns are built in suit.</source>
      <translation>FreeCells strenger Vorfahr: Anlegen nur in derselben Farbe.</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Eight Off</translation>
    </message>
    <message>
      <source>Eight cells, columns in suit, and spaces for kings only.</source>
      <translation>Acht Zellen, farbreine Folgen, leere Spalten nur für Könige.</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Seahaven Towers</translation>
    </message>
    <message>
      <source>Ten short columns in suit, and four precious cells.</source>
      <translation>Zehn kurze Spalten, farbreine Folgen, vier kostbare Zellen.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pinguin</translation>
    </message>
    <message>
      <source>Seven cells and runs of any length: dig out the first card.</source>
      <translation>Sieben Zellen, beliebig lange Folgen: Grab die erste Karte aus.</translation>
    </message>
    <message>
      <source>Golf</source>
      <translation>Golf</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Kurz und leicht: eins höher oder eins tiefer abräumen.</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>TriPeaks</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Drei Gipfel, lange Serien: eins höher oder eins tiefer.</translation>
    </message>
    <message>
      <source>Black Hole</source>
      <translation>Schwarzes Loch</translation>
    </message>
    <message>
      <source>Play all seventeen fans into the hole, one up or one down.</source>
      <translation>Alle 17 Fächer müssen ins Loch, eins höher oder eins tiefer.</translation>
    </message>
    <message>
      <source>Mod3</source>
      <translation>Mod3</translation>
    </message>
    <message>
      <source>Build three rows in steps of three, up to the picture cards.</source>
      <translation>Baue drei Reihen in Dreierschritten bis zu den Bildern auf.</translation>
    </message>
    <message>
      <source>Montana</source>
      <translation>Montana</translation>
    </message>
    <message>
      <source>Slide cards into four gaps until each row runs from two to king.</source>
      <translation>Fülle vier Lücken, bis jede Reihe von Zwei bis König reicht.</translation>
    </message>
    <message>
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Klondike</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>Der Klassiker: sieben Spalten und ein Talon.</translation>
    </message>
    <message>
      <source>Double Klondike</source>
      <translation>Doppel-Klondike</translation>
    </message>
    <message>
      <source>Klondike with two packs and nine columns: long and forgiving.</source>
      <translation>Klondike mit 104 Karten und neun Spalten: lang und gutmütig.</translation>
    </message>
    <message>
      <source>Easthaven</source>
      <translation>Easthaven</translation>
    </message>
    <message>
      <source>Klondike's columns, with a stock that deals a row on them.</source>
      <translation>Spalten wie bei Klondike, doch der Talon gibt ganze Reihen.</translation>
    </message>
    <message>
      <source>Gypsy</source>
      <translation>Gypsy</translation>
    </message>
    <message>
      <source>Two packs in alternating colours, dealt row upon row.</source>
      <translation>104 Karten, Rot und Schwarz im Wechsel, Reihe um Reihe.</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>La Belle Lucie</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>18 offene Fächer, zweimal neu auslegen: Plane jeden Zug.</translation>
    </message>
    <message>
      <source>Intelligence</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Intelligenz</translation>
    </message>
    <message>
      <source>Two packs, with fans that build up or down and refill.</source>
      <translation>Zwei Kartenspiele; Fächer gehen auf- und abwärts und füllen sich neu.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Baker's Dozen</translation>
    </message>
    <message>
      <source>Thirteen open columns, and an empty one is gone for good.</source>
      <translation>13 offene Spalten, und eine leere ist für immer verloren.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Belagerte Burg</translation>
    </message>
    <message>
      <source>Two open wings and no cells: fight for an empty column.</source>
      <translation>Zwei offene Flügel, keine Zellen: Kämpfe um eine leere Spalte.</translation>
    </message>
    <message>
      <source>Cruel</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Cruel</translation>
    </message>
    <message>
      <source>Redeal as often as you like, but the cards are never shuffled.</source>
      <translation>Lege beliebig oft neu aus, aber gemischt wird nie.</translation>
    </message>
    <message>
      <source>Grandfather's Clock</source>
      <translation>Großvaters Uhr</translation>
    </message>
    <message>
      <source>Build twelve foundations until each shows its hour.</source>
      <translation>Baue zwölf Zielstapel auf, bis jeder seine Stunde zeigt.</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>Pyramide</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>Trage die Pyramide in Paaren ab, die 13 ergeben.</translation>
    </message>
    <message>
      <source>Aces Up</source>
      <translation>Asse hoch</translation>
    </message>
    <message>
      <source>Discard the lower card of a suit until only the aces are left.</source>
      <translation>Wirf die niedrigere Karte einer Farbe ab, bis nur Asse bleiben.</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>Spider</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>104 Karten: Bilde acht Farben vom König bis zum Ass.</translation>
    </message>
    <message>
      <source>Spiderette</source>
      <translation>Spiderette</translation>
    </message>
    <message>
      <source>Spider with one pack, on the seven columns of Klondike.</source>
      <translation>Spider mit 52 Karten, auf den sieben Spalten von Klondike.</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>Simple Simon</translation>
    </message>
    <message>
      <source>Spider with every card in view and no stock. It is not simple.</source>
      <translation>Spider mit offenen Karten und ohne Talon. Simpel ist es nicht.</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>Skorpion</translation>
    </message>
    <message>
      <source>Move any card with all that lies on it, and untangle four suits.</source>
      <translation>Bewege Karten samt allem darauf und entwirre vier Farben.</translation>
    </message>
    <message>
      <source>Wasp</source>
      <translation>Wespe</translation>
    </message>
    <message>
      <source>A gentler Scorpion: an empty column takes anything.</source>
      <translation>Ein sanfterer Skorpion: In eine leere Spalte darf alles.</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>Yukon</translation>
    </message>
    <message>
      <source>No stock: move any face-up card with all that lies on it.</source>
      <translation>Kein Talon: Bewege jede offene Karte samt allem darauf.</translation>
    </message>
    <message>
      <source>Russian</source>
      <extracomment>The name of a game: Russian Solitaire.</extracomment>
      <translation>Russisches Solitär</translation>
    </message>
    <message>
      <source>Yukon built in suit: few deals can be won.</source>
      <translation>Yukon mit farbreinen Folgen: Nur wenige Partien gehen auf.</translation>
    </message>
    <message>
      <source>Grandfather</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Großvater</translation>
    </message>
    <message>
      <source>Groups move in suit, and two redeals keep the cards in order.</source>
      <translation>Gruppen farbrein anlegen, zweimal ungemischt neu auslegen.</translation>
    </message>
    <message>
      <source>Also called: {names}</source>
      <extracomment>{names} are a game's other names, in English.</extracomment>
      <translation>Auch bekannt als: {names}</translation>
    </message>
    <message>
      <source>Deals that can be won: {share}</source>
      <translation>Lösbare Partien: {share}</translation>
    </message>
    <message>
      <source>Won by the fair coach: {share}</source>
      <extracomment>The coach that sees no hidden card and never undoes a move.</extracomment>
      <translation>Vom fairen Coach gewonnen: {share}</translation>
    </message>
    <message>
      <source>at least {percent}</source>
      <translation>mindestens {percent}</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>A share of deals.</extracomment>
      <translation>fast alle</translation>
    </message>
    <message>
      <source>hardly any</source>
      <extracomment>A share of deals.</extracomment>
      <translation>fast keine</translation>
    </message>
  </context>
  <context>
    <name>GoalBar</name>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Neuer Versuch</translation>
    </message>
    <message>
      <source>Next Challenge</source>
      <translation>Nächste Herausforderung</translation>
    </message>
    <message>
      <source>The coach has played, so this try does not count.</source>
      <translation>Der Coach hat gespielt, daher zählt dieser Versuch nicht.</translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Ziel erreicht!</translation>
    </message>
    <message>
      <source>That is over the limit. The goal can no longer be met.</source>
      <translation>Das Limit ist überschritten. Das Ziel ist nicht mehr zu erreichen.</translation>
    </message>
    <message>
      <source>Too few moves are left. The goal can no longer be met.</source>
      <translation>Es bleiben zu wenige Züge. Das Ziel ist nicht mehr zu erreichen.</translation>
    </message>
    <message>
      <source>The goal can no longer be met.</source>
      <translation>Das Ziel ist nicht mehr zu erreichen.</translation>
    </message>
    <message>
      <source>U undoes, and Ctrl+R tries again.</source>
      <translation>U nimmt zurück, Strg+R startet einen neuen Versuch.</translation>
    </message>
    <message>
      <source>Goal: {progress}.</source>
      <extracomment>For a screen reader. {progress} is such as "12 of 28".</extracomment>
      <translation>Ziel: {progress}.</translation>
    </message>
  </context>
  <context>
    <name>Goals</name>
    <message>
      <source>Easy Goal</source>
      <extracomment>A goal is a deal with a task.</extracomment>
      <translation>Leichtes Ziel</translation>
    </message>
    <message>
      <source>Medium Goal</source>
      <translation>Mittleres Ziel</translation>
    </message>
    <message>
      <source>Hard Goal</source>
      <translation>Schweres Ziel</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a deal, a goal or a puzzle is. Keep it short.</extracomment>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Bring the four aces home.</source>
      <extracomment>"Home" is on the foundations.</extracomment>
      <translation>Lege die vier Asse hoch.</translation>
    </message>
    <message>
      <source>Bring the four twos home.</source>
      <translation>Lege die vier Zweien hoch.</translation>
    </message>
    <message>
      <source>Bring the four threes home.</source>
      <translation>Lege die vier Dreien hoch.</translation>
    </message>
    <message>
      <source>Bring the four fives home.</source>
      <translation>Lege die vier Fünfen hoch.</translation>
    </message>
    <message>
      <source>Bring the four sevens home.</source>
      <translation>Lege die vier Siebenen hoch.</translation>
    </message>
    <message>
      <source>Moves: {used} of {allowed}</source>
      <translation>Züge: {used} von {allowed}</translation>
    </message>
    <message>
      <source>Pass: {used} of {allowed}</source>
      <extracomment>A pass is one run through the stock.</extracomment>
      <translation>Durchgang: {used} von {allowed}</translation>
    </message>
    <message>
      <source>Draws: {used} of {allowed}</source>
      <extracomment>Cards turned from the stock.</extracomment>
      <translation>Gezogen: {used} von {allowed}</translation>
    </message>
    <message>
      <source>Cells: {used} of {allowed}</source>
      <translation>Zellen: {used} von {allowed}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <extracomment>Progress, such as "12 of 28".</extracomment>
      <translation>{done} von {needed}</translation>
    </message>
    <message>
      <source>Win the game.</source>
      <translation>Gewinne die Partie.</translation>
    </message>
    <message numerus="yes">
      <source>Bring %n card(s) home.</source>
      <translation>
        <numerusform>Lege %n Karte hoch.</numerusform>
        <numerusform>Lege %n Karten hoch.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Clear %n card(s) from the table.</source>
      <translation>
        <numerusform>Räume %n Karte vom Tisch.</numerusform>
        <numerusform>Räume %n Karten vom Tisch.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Complete %n suit(s).</source>
      <translation>
        <numerusform>Mache %n Farbe fertig.</numerusform>
        <numerusform>Mache %n Farben fertig.</numerusform>
      </translation>
    </message>
    <message>
      <source>Reach a score of {score}.</source>
      <translation>Erreiche {score} Punkte.</translation>
    </message>
    <message numerus="yes">
      <source>Play %n card(s) in a row, with no draw.</source>
      <translation>
        <numerusform>Spiele %n Karte, ohne zu ziehen.</numerusform>
        <numerusform>Spiele %n Karten in Folge, ohne zu ziehen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Turn up %n face-down card(s) in the columns.</source>
      <translation>
        <numerusform>Decke in den Spalten %n Karte auf.</numerusform>
        <numerusform>Decke in den Spalten %n Karten auf.</numerusform>
      </translation>
    </message>
    <message>
      <source>Empty the reserve.</source>
      <translation>Leere die Reserve.</translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n move(s).</source>
      <translation>
        <numerusform>Höchstens %n Zug.</numerusform>
        <numerusform>Höchstens %n Züge.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Make at most %n pass(es) through the stock.</source>
      <translation>
        <numerusform>Gehe den Talon höchstens %n-mal durch.</numerusform>
        <numerusform>Gehe den Talon höchstens %n-mal durch.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw at most %n card(s).</source>
      <translation>
        <numerusform>Ziehe höchstens %n Karte.</numerusform>
        <numerusform>Ziehe höchstens %n Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n cell(s) at a time.</source>
      <translation>
        <numerusform>Belege höchstens %n Zelle auf einmal.</numerusform>
        <numerusform>Belege höchstens %n Zellen auf einmal.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Habits</name>
    <message>
      <source>Don't send a card up too early</source>
      <extracomment>The titles of habits: short rules of thumb, as advice to the player.</extracomment>
      <translation>Lege keine Karte zu früh hoch</translation>
    </message>
    <message>
      <source>Mind the stock's threes</source>
      <translation>Achte auf den Dreiertakt des Talons</translation>
    </message>
    <message>
      <source>Go for the hidden cards</source>
      <translation>Decke verdeckte Karten auf</translation>
    </message>
    <message>
      <source>Work off the reserve first</source>
      <translation>Baue zuerst die Reserve ab</translation>
    </message>
    <message>
      <source>Save a place for the card that needs it</source>
      <translation>Halte den Platz für die Karte frei, die ihn braucht</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Halte Zellen frei</translation>
    </message>
    <message>
      <source>Don't bury a card that you need</source>
      <translation>Verbaue keine Karte, die du brauchst</translation>
    </message>
    <message>
      <source>Win an empty column, and keep it</source>
      <translation>Schaffe eine leere Spalte und halte sie frei</translation>
    </message>
    <message>
      <source>Dig for the low cards</source>
      <translation>Grabe die niedrigen Karten aus</translation>
    </message>
    <message>
      <source>Build in suit</source>
      <translation>Lege farbrein an</translation>
    </message>
    <message>
      <source>Make your moves before you deal</source>
      <translation>Mache deine Züge, bevor du gibst</translation>
    </message>
    <message>
      <source>You know from an earlier pass what the draws will bring: {cards}.</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Aus einem früheren Durchgang weißt du, was beim Ziehen kommt: {cards}.</translation>
    </message>
    <message>
      <source>Leave a card in the columns while a lower one may still need to be built on it.</source>
      <translation>Lass eine Karte in den Spalten, solange du vielleicht noch eine niedrigere an sie anlegen musst.</translation>
    </message>
    <message>
      <source>A card on a foundation is no longer a place for anything. Before you send one up, look for the cards that could go on it. If they are home, or lie well already, it can go.</source>
      <translation>An eine Karte auf dem Zielstapel kannst du in den Spalten nichts mehr anlegen. Bevor du eine hochlegst, suche die Karten, die auf sie passen. Sind sie schon oben oder liegen sie gut, darf sie gehen.</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will turn up.</source>
      <translation>Bevor du eine Karte von der Ablage nimmst, überlege, was der nächste Durchgang aufdecken wird.</translation>
    </message>
    <message>
      <source>With three cards to a draw, you can reach only every third card. Taking one shifts all those that come after it. That can bring up a card that you need, or hide one.</source>
      <translation>Ziehst du drei Karten auf einmal, erreichst du nur jede dritte. Nimmst du eine heraus, verschieben sich alle folgenden. Das kann eine Karte, die du brauchst, nach oben bringen oder verstecken.</translation>
    </message>
    <message>
      <source>When two cards could take one place, give it to the one that lies on more hidden cards.</source>
      <translation>Passen zwei Karten auf denselben Platz, gib ihn der, die auf mehr verdeckten Karten liegt.</translation>
    </message>
    <message>
      <source>Games are lost with cards still face down, most often in the longest columns. The stock comes round again, but a place in a column may not.</source>
      <translation>Partien gehen verloren, weil Karten verdeckt bleiben, meist in den längsten Spalten. Der Talon kommt wieder, ein Platz in einer Spalte vielleicht nicht.</translation>
    </message>
    <message>
      <source>When the reserve's card and another could take one place, give it to the reserve's.</source>
      <translation>Passen die Reservekarte und eine andere auf denselben Platz, gib ihn der Reservekarte.</translation>
    </message>
    <message>
      <source>Only the top card of the reserve can be played, and every card under it waits for that one. A card in the waste will come round again.</source>
      <translation>Nur die oberste Karte der Reserve ist spielbar, und alle darunter warten auf sie. Eine Karte in der Ablage kommt wieder.</translation>
    </message>
    <message>
      <source>Do not build a card just because it fits. Ask which card needs the place most.</source>
      <translation>Lege eine Karte nicht an, nur weil sie passt. Frage dich, welche Karte den Platz am dringendsten braucht.</translation>
    </message>
    <message>
      <source>Few cards fit on any one card, and the first to land shuts the others out. Give the place to the card that frees another, or that lets more cards follow.</source>
      <translation>Auf jede Karte passen nur wenige andere, und die erste sperrt die übrigen aus. Gib den Platz der Karte, die eine andere freilegt oder der mehr Karten folgen können.</translation>
    </message>
    <message>
      <source>Put a card in a cell only when you can see how it will come out again.</source>
      <translation>Lege eine Karte nur in eine Zelle, wenn du siehst, wie sie wieder herauskommt.</translation>
    </message>
    <message>
      <source>Each free cell lets you move one more card at a time. With the cells full, you can neither move a run nor dig, and that is how most games are lost.</source>
      <translation>Mit jeder freien Zelle kannst du eine Karte mehr auf einmal bewegen. Sind die Zellen voll, kannst du weder Folgen verschieben noch graben, und so gehen die meisten Partien verloren.</translation>
    </message>
    <message>
      <source>Before you build on a column, see which of its cards you will need soon.</source>
      <translation>Bevor du an eine Spalte anlegst, sieh nach, welche ihrer Karten du bald brauchst.</translation>
    </message>
    <message>
      <source>Every card that you add must come off again before you can reach those under it. Build on the columns that hold high cards, and leave the way open to the low ones.</source>
      <translation>Jede Karte, die du anlegst, muss wieder weg, bevor du an die Karten darunter kommst. Lege an Spalten mit hohen Karten an und halte den Weg zu den niedrigen frei.</translation>
    </message>
    <message>
      <source>Spend your cells on reaching the cards that the foundations need next.</source>
      <translation>Nutze deine Zellen, um an die Karten zu kommen, die die Zielstapel als Nächstes brauchen.</translation>
    </message>
    <message>
      <source>A card that goes up leaves the table for good, and lets the next one follow. Digging anywhere else uses up room and gives none back.</source>
      <translation>Eine hochgelegte Karte ist für immer aus dem Weg und lässt die nächste folgen. Anderswo zu graben, kostet Platz und bringt keinen zurück.</translation>
    </message>
    <message>
      <source>Use an empty column to sort your cards, and fill it for good only when that work is done.</source>
      <translation>Nutze eine leere Spalte zum Sortieren und belege sie erst dauerhaft, wenn das erledigt ist.</translation>
    </message>
    <message>
      <source>An empty column takes any card, so a mixed run can pass through it one part at a time. It can do that again and again, until you leave a card in it.</source>
      <translation>Eine leere Spalte nimmt jede Karte auf, also kann eine gemischte Folge Stück für Stück über sie umziehen. Das geht immer wieder, bis du eine Karte darin liegen lässt.</translation>
    </message>
    <message>
      <source>Build on the same suit where you can, and think twice before you cover a card with another suit.</source>
      <translation>Lege möglichst in derselben Farbe an und überlege zweimal, bevor du eine Karte mit einer anderen Farbe bedeckst.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together. A card of another suit locks those under it until it finds a second place, so make their moves first.</source>
      <translation>Nur Karten derselben Farbe ziehen gemeinsam um. Eine Karte anderer Farbe sperrt die darunter ein, bis sie einen neuen Platz findet; mache deren Züge also zuerst.</translation>
    </message>
    <message>
      <source>Deal a new row only when no useful move is left.</source>
      <translation>Gib erst dann eine neue Reihe, wenn kein nützlicher Zug mehr bleibt.</translation>
    </message>
    <message>
      <source>A new row covers every column, mostly with cards that do not fit. First turn up what you can, and join the runs of each suit.</source>
      <translation>Eine neue Reihe bedeckt jede Spalte, meist mit Karten, die nicht passen. Decke vorher auf, was geht, und verbinde die Folgen jeder Farbe.</translation>
    </message>
    <message>
      <source>Good habits</source>
      <extracomment>The title of a page: rules of thumb that good players keep to.</extracomment>
      <translation>Faustregeln</translation>
    </message>
    <message>
      <source>Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a worked example. They are here because a player who ignores them loses more games.</source>
      <translation>Die meisten Fehler verstoßen gegen eine dieser Faustregeln. Tipps und Analysen nennen sie, und zu jeder gibt es ein erklärtes Beispiel. Sie stehen hier, weil öfter verliert, wer sie missachtet.</translation>
    </message>
    <message>
      <source>In {deal}, the arrow shows a tempting move: {move}.</source>
      <extracomment>{deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.</extracomment>
      <translation>In {deal} zeigt der Pfeil einen verlockenden Zug: {move}.</translation>
    </message>
    <message>
      <source>The table, with an arrow for the tempting move.</source>
      <extracomment>Describes a picture to a screen reader.</extracomment>
      <translation>Der Tisch, mit einem Pfeil für den verlockenden Zug.</translation>
    </message>
    <message>
      <source>An example</source>
      <extracomment>The headings of a habit's page.</extracomment>
      <translation>Ein Beispiel</translation>
    </message>
    <message>
      <source>The better way</source>
      <translation>Der bessere Weg</translation>
    </message>
    <message>
      <source>All the habits</source>
      <translation>Alle Faustregeln</translation>
    </message>
  </context>
  <context>
    <name>HallOfFameDialog</name>
    <message>
      <source>You</source>
      <extracomment>The name of a player who has given none.</extracomment>
      <translation>Du</translation>
    </message>
    <message>
      <source>Fastest</source>
      <translation>Bestzeit</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Wenigste Züge</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Beste Punktzahl</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>In a ranking.</extracomment>
      <translation>Platz</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Monat</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>Mystery Word</source>
      <translation>Rätselwort</translation>
    </message>
    <message>
      <source>Solved By</source>
      <translation>Gelöst von</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Wird gelesen...</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Gesamte Zeit</translation>
    </message>
    <message>
      <source>{game} Hall of Fame</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Ruhmeshalle: {game}</translation>
    </message>
    <message>
      <source>Wins without help come first.</source>
      <translation>Siege ohne Hilfe stehen vorn.</translation>
    </message>
    <message>
      <source>No wins here yet. Win a game, or import a Report Card.</source>
      <translation>Noch keine Siege. Gewinne eine Partie oder importiere ein Zeugnis.</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Zeit {time}, Züge {moves}</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}, score {score}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Zeit {time}, Züge {moves}, Punkte {score}</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Zeugnisse (*{suffix})</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Zeugnisse importieren</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Als CSV exportieren</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
      <source>Hall of Fame</source>
      <translation>Ruhmeshalle</translation>
    </message>
    <message>
      <source>Best &amp;Wins</source>
      <translation>&amp;Beste Siege</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Spiel:</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>Re&amp;geln:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>&amp;Period:</source>
      <translation>&amp;Zeitraum:</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Zeitraum</translation>
    </message>
    <message>
      <source>Rank &amp;by:</source>
      <translation>Rang &amp;nach:</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Rang nach</translation>
    </message>
    <message>
      <source>Best wins</source>
      <translation>Beste Siege</translation>
    </message>
    <message>
      <source>&amp;Mystery Words</source>
      <translation>&amp;Rätselwörter</translation>
    </message>
    <message>
      <source>Monthly Mysteries solved</source>
      <translation>Gelöste Monatsrätsel</translation>
    </message>
    <message>
      <source>Win every deal of a Monthly Mystery to earn its word.</source>
      <translation>Gewinne alle Partien eines Monatsrätsels, um sein Wort zu erhalten.</translation>
    </message>
    <message>
      <source>&amp;Import Report Cards...</source>
      <translation>Zeugnisse &amp;importieren...</translation>
    </message>
    <message>
      <source>Take in the wins that other players have sent you</source>
      <translation>Siege aufnehmen, die andere dir geschickt haben</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>Als CSV &amp;exportieren...</translation>
    </message>
  </context>
  <context>
    <name>HallStore</name>
    <message>
      <source>Every win that could be read has been kept.</source>
      <translation>Alle lesbaren Siege sind erhalten geblieben.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>The table of {game}, as it is dealt.</source>
      <extracomment>Describes a picture to a screen reader. {game} is such as "Klondike".</extracomment>
      <translation>Der Tisch von {game} nach dem Geben.</translation>
    </message>
    <message>
      <source>The object</source>
      <extracomment>The headings of a game's page.</extracomment>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>Die Auslage</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Die Regeln</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Tips</source>
      <translation>Tipps</translation>
    </message>
    <message>
      <source>Try It</source>
      <translation>Ausprobieren</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a few guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: Lerne die Regeln am echten Tisch, in ein paar geführten Zügen. Deine eigene Partie wartet solange.</translation>
    </message>
    <message>
      <source>You can play with {mouse} or with {keyboard}.</source>
      <extracomment>{mouse} and {keyboard} are links, with the next two texts.</extracomment>
      <translation>Du kannst mit {mouse} oder mit {keyboard} spielen.</translation>
    </message>
    <message>
      <source>the mouse</source>
      <translation>der Maus</translation>
    </message>
    <message>
      <source>the keyboard</source>
      <translation>der Tastatur</translation>
    </message>
    <message>
      <source>One click plays a card.</source>
      <translation>Ein Klick spielt eine Karte.</translation>
    </message>
    <message>
      <source>The help file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Die Hilfedatei {file} lässt sich nicht lesen ({reason}).</translation>
    </message>
    <message>
      <source>This page has not been translated yet, so it is in English.</source>
      <translation>Diese Seite ist noch nicht übersetzt und erscheint daher auf Englisch.</translation>
    </message>
    <message>
      <source>The English page has changed since this translation was made from it.</source>
      <translation>Die englische Seite wurde seit dieser Übersetzung geändert.</translation>
    </message>
    <message>
      <source>it is damaged</source>
      <extracomment>The {reason} that a help file cannot be read.</extracomment>
      <translation>sie ist beschädigt</translation>
    </message>
    <message>
      <source>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to was way what when where which why will with you</source>
      <extracomment>Not shown. The small words of a question, which the help's search passes over.</extracomment>
      <translation>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to way what when where which why will with you auf aus bei bekomme bin bitte darf das dass dem den der des die dies diese dieser dieses du ein eine einem einen einer es für geht gibt ich im ist kann könnte mache man mein meine meinem meinen meiner mich mir mit muss ob oder sich sind soll sollte und vom von wann war warum was welche welcher welches wenn werden wie wieso wird wo zu zum zur über</translation>
    </message>
  </context>
  <context>
    <name>Help contents</name>
    <message>
      <source>Welcome to SolonQt</source>
      <translation>Willkommen bei SolonQt</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>Das Fenster</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Die Spiele</translation>
    </message>
    <message>
      <source>Deals and options</source>
      <translation>Partien und Optionen</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Wertung</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>Der Coach</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Auszeichnungen</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Saving and sharing</source>
      <translation>Speichern und teilen</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>Secret words</source>
      <translation>Geheimwörter</translation>
    </message>
    <message>
      <source>Appearance and access</source>
      <translation>Aussehen und Barrierefreiheit</translation>
    </message>
    <message>
      <source>Other decks and your pictures</source>
      <translation>Andere Kartensätze und eigene Bilder</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Meldungen</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Begriffe</translation>
    </message>
    <message>
      <source>Changing games</source>
      <translation>Das Spiel wechseln</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Redeal</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Neu auslegen</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Abwurfstapel</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Fertige Farben</translation>
    </message>
    <message>
      <source>Fans</source>
      <translation>Fächer</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Talon</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>Ablage</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>Reserve</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Zellen</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>Zielstapel</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Scorecard</source>
      <translation>Scorekarte</translation>
    </message>
  </context>
  <context>
    <name>HelpWindow</name>
    <message>
      <source>Help page</source>
      <translation>Hilfeseite</translation>
    </message>
    <message>
      <source>{title} - SolonQt Help</source>
      <translation>{title} - SolonQt-Hilfe</translation>
    </message>
    <message>
      <source>Topics f&amp;ound: {count}</source>
      <translation>Gefundene &amp;Themen: {count}</translation>
    </message>
    <message>
      <source>C&amp;ontents:</source>
      <translation>&amp;Inhalt:</translation>
    </message>
    <message>
      <source>The page could not be printed.</source>
      <translation>Die Seite konnte nicht gedruckt werden.</translation>
    </message>
    <message>
      <source>You can play on. Installing SolonQt again restores the file.</source>
      <translation>Du kannst weiterspielen. Eine Neuinstallation von SolonQt stellt die Datei wieder her.</translation>
    </message>
    <message>
      <source>SolonQt Help</source>
      <translation>SolonQt-Hilfe</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Zurück</translation>
    </message>
    <message>
      <source>The page before (Alt+Left)</source>
      <translation>Vorige Seite (Alt+Links)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>&amp;Vor</translation>
    </message>
    <message>
      <source>The page after (Alt+Right)</source>
      <translation>Nächste Seite (Alt+Rechts)</translation>
    </message>
    <message>
      <source>Zoom O&amp;ut</source>
      <translation>&amp;Kleiner</translation>
    </message>
    <message>
      <source>Smaller text (Ctrl+-)</source>
      <translation>Kleinere Schrift (Strg+-)</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>&amp;Größer</translation>
    </message>
    <message>
      <source>Larger text (Ctrl++)</source>
      <translation>Größere Schrift (Strg++)</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Drucken...</translation>
    </message>
    <message>
      <source>Print this page (Ctrl+P)</source>
      <translation>Diese Seite drucken (Strg+P)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>S&amp;chließen</translation>
    </message>
    <message>
      <source>Return to the game (Escape)</source>
      <translation>Zurück zum Spiel (Esc)</translation>
    </message>
    <message>
      <source>&amp;Search:</source>
      <translation>&amp;Suche:</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suche</translation>
    </message>
    <message>
      <source>A word or a question</source>
      <translation>Wort oder Frage</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>Topics found</source>
      <translation>Gefundene Themen</translation>
    </message>
  </context>
  <context>
    <name>Hints</name>
    <message>
      <source>It is part of a sure win.</source>
      <translation>Das gehört zu einem sicheren Gewinnweg.</translation>
    </message>
    <message>
      <source>It is worth doing before the redeal.</source>
      <translation>Das lohnt sich, bevor du neu auslegst.</translation>
    </message>
    <message>
      <source>It is worth doing before new cards are dealt.</source>
      <translation>Das lohnt sich, bevor neue Karten gegeben werden.</translation>
    </message>
    <message>
      <source>It begins a way to the hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Damit beginnt ein Weg zur verdeckten Karte {pile:wo}.</translation>
    </message>
    <message>
      <source>It begins a way to the next hidden card.</source>
      <translation>Damit beginnt ein Weg zur nächsten verdeckten Karte.</translation>
    </message>
    <message>
      <source>This is a best guess.</source>
      <translation>Das ist nur eine Vermutung.</translation>
    </message>
    <message>
      <source>The coach sees no useful move.</source>
      <translation>Der Coach sieht keinen sinnvollen Zug.</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>Die Partie ist schon gewonnen.</translation>
    </message>
    <message>
      <source>The coach looked at face-down cards for this hint.</source>
      <translation>Für diesen Tipp hat der Coach verdeckte Karten angesehen.</translation>
    </message>
    <message>
      <source>The coach looked at what a redeal will bring for this hint.</source>
      <translation>Für diesen Tipp hat der Coach nachgesehen, was das Neuauslegen bringt.</translation>
    </message>
    <message>
      <source>The chance would fall from {before}% to {after}%.</source>
      <translation>Die Chance würde von {before} % auf {after} % sinken.</translation>
    </message>
    <message>
      <source>Draw from the stock.</source>
      <translation>Ziehe vom Talon.</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>Drehe die Ablage um.</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <extracomment>An order: gather the cards and deal them again.</extracomment>
      <translation>Lege neu aus.</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>Gib eine neue Reihe.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Kombiniere {card:acc} mit {other:dat}.</translation>
    </message>
    <message>
      <source>Remove the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Entferne {card:acc}.</translation>
    </message>
    <message>
      <source>Play the {card} to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Lege {card:acc} auf den Zielstapel.</translation>
    </message>
    <message>
      <source>Discard the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Wirf {card:acc} ab.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <extracomment>Onto the discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Spiele {card:acc}.</translation>
    </message>
    <message>
      <source>Take the {card} back to {pile}.</source>
      <extracomment>From a foundation. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Hole {card:acc} zurück {pile:wohin}.</translation>
    </message>
    <message>
      <source>Move the {card} from {source} to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Lege {card:acc} {source:woher} {pile:wohin}.</translation>
    </message>
    <message>
      <source>Move the {card} to {pile}.</source>
      <extracomment>{card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".</extracomment>
      <translation>Lege {card:acc} {pile:wohin}.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows, in the next pass.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Ziehe, bis im nächsten Durchgang {card:nom} erscheint.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Ziehe, bis {card:nom} erscheint.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s), counting the turn of the waste.</source>
      <extracomment>Turning the waste over is one of the draws that are counted.</extracomment>
      <translation>
        <numerusform>Ziehe %n-mal, das Umdrehen der Ablage mitgezählt.</numerusform>
        <numerusform>Ziehe %n-mal, das Umdrehen der Ablage mitgezählt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw twice.</source>
      <translation>Ziehe zweimal.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s).</source>
      <translation>
        <numerusform>Ziehe %n-mal.</numerusform>
        <numerusform>Ziehe %n-mal.</numerusform>
      </translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>Das gewinnt die Partie.</translation>
    </message>
    <message>
      <source>That brings new cards into play.</source>
      <translation>Das bringt neue Karten ins Spiel.</translation>
    </message>
    <message>
      <source>That brings up a card to play.</source>
      <translation>Das bringt eine spielbare Karte nach oben.</translation>
    </message>
    <message>
      <source>The {card} can then be removed.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dann lässt sich {card:nom} entfernen.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dann kann {card:nom} auf den Zielstapel.</translation>
    </message>
    <message>
      <source>The {card} can then go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Dann kann {card:nom} {pile:wohin}.</translation>
    </message>
    <message>
      <source>The {card} can then be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dann lässt sich {card:nom} spielen.</translation>
    </message>
    <message>
      <source>That shows more of the stock; the columns can wait.</source>
      <translation>Das zeigt mehr vom Talon; die Spalten können warten.</translation>
    </message>
    <message>
      <source>That shows more of the stock.</source>
      <translation>Das zeigt mehr vom Talon.</translation>
    </message>
    <message>
      <source>That opens a gap after the settled cards of each row.</source>
      <translation>Das öffnet in jeder Reihe eine Lücke hinter den eingeordneten Karten.</translation>
    </message>
    <message>
      <source>That gives the buried cards another chance.</source>
      <translation>Das gibt den verbauten Karten eine neue Chance.</translation>
    </message>
    <message>
      <source>That completes a suit.</source>
      <translation>Das macht eine Farbe fertig.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Das holt eine Karte aus der Reserve.</translation>
    </message>
    <message>
      <source>That brings in a card from the stock.</source>
      <translation>Das bringt eine Karte aus dem Talon ins Spiel.</translation>
    </message>
    <message>
      <source>That brings in new cards from the stock.</source>
      <translation>Das bringt neue Karten aus dem Talon.</translation>
    </message>
    <message>
      <source>That turns up more than one hidden card.</source>
      <translation>Das deckt mehrere Karten auf.</translation>
    </message>
    <message>
      <source>That shows the next reserve card.</source>
      <translation>Das zeigt die nächste Reservekarte.</translation>
    </message>
    <message>
      <source>That clears the reserve.</source>
      <translation>Das leert die Reserve.</translation>
    </message>
    <message>
      <source>It is safe there: no card needs it.</source>
      <extracomment>On the foundation: no card will need to be built on it.</extracomment>
      <translation>Das ist sicher: Keine andere Karte braucht diese noch.</translation>
    </message>
    <message>
      <source>That builds up its suit.</source>
      <translation>Das bringt diese Farbe voran.</translation>
    </message>
    <message>
      <source>That leaves less to clear.</source>
      <translation>So bleibt weniger abzuräumen.</translation>
    </message>
    <message>
      <source>That thins out the stock.</source>
      <translation>Das verkleinert den Talon.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Das macht eine Zelle frei.</translation>
    </message>
    <message>
      <source>That empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Das leert {pile:acc}.</translation>
    </message>
    <message>
      <source>That makes a longer run.</source>
      <extracomment>A run is cards in sequence that can move together.</extracomment>
      <translation>Das ergibt eine längere Folge.</translation>
    </message>
    <message>
      <source>That puts it in sequence.</source>
      <extracomment>The card comes to lie by the one that it follows.</extracomment>
      <translation>Damit liegt die Karte in der richtigen Folge.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das legt {card:acc} frei.</translation>
    </message>
    <message>
      <source>That brings one more card into play.</source>
      <translation>Das bringt eine weitere Karte ins Spiel.</translation>
    </message>
    <message>
      <source>That completes the {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Das vervollständigt {pile:acc}.</translation>
    </message>
    <message>
      <source>That settles it in its row.</source>
      <extracomment>A settled card is in its final place in its row.</extracomment>
      <translation>Damit ist die Karte in ihrer Reihe eingeordnet.</translation>
    </message>
    <message>
      <source>That builds up a series.</source>
      <extracomment>A series is 4, 7, 10, king, or the like.</extracomment>
      <translation>Das setzt eine Serie fort.</translation>
    </message>
    <message>
      <source>That starts a series.</source>
      <translation>Das beginnt eine Serie.</translation>
    </message>
    <message>
      <source>That turns up a hidden card, and keeps to one suit.</source>
      <translation>Das deckt eine Karte auf und bleibt in der Farbe.</translation>
    </message>
    <message>
      <source>That turns up the last hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Das deckt die letzte verdeckte Karte {pile:wo} auf.</translation>
    </message>
    <message>
      <source>That turns up a hidden card.</source>
      <translation>Das deckt eine Karte auf.</translation>
    </message>
    <message>
      <source>The {card} can then follow it.</source>
      <extracomment>Onto the same foundation or discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Dann kann {card:nom} folgen.</translation>
    </message>
    <message>
      <source>That uncovers a card that outranks the {card}.</source>
      <extracomment>{card} is on top of another column, and lower than the card that is uncovered.</extracomment>
      <translation>Das legt eine Karte frei, die höher ist als {card:nom}.</translation>
    </message>
    <message>
      <source>The {card} can then move there, which turns up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dann kann {card:nom} dorthin, und das deckt eine Karte auf.</translation>
    </message>
    <message>
      <source>That gives the {card} a place.</source>
      <extracomment>{card} can be built on the card that has just moved.</extracomment>
      <translation>So lässt sich {card:nom} anlegen.</translation>
    </message>
    <message>
      <source>That makes room for the {card}.</source>
      <extracomment>{card} can be built on the card that has just been uncovered.</extracomment>
      <translation>Das schafft Platz für {card:acc}.</translation>
    </message>
    <message>
      <source>That empties {pile} for the {card}.</source>
      <extracomment>{pile} is such as "column 3". {card} is such as "five of clubs".</extracomment>
      <translation>Das leert {pile:acc} für {card:acc}.</translation>
    </message>
    <message>
      <source>That changes the draws, so that the {card} shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top. {card} is such as "five of clubs".</extracomment>
      <translation>So kommen beim Ziehen andere Karten nach oben, darunter {card:nom}.</translation>
    </message>
    <message>
      <source>That opens a gap for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das öffnet eine Lücke für {card:acc}.</translation>
    </message>
    <message>
      <source>That helps to free the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das hilft, {card:acc} freizulegen.</translation>
    </message>
    <message>
      <source>That begins to dig out the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Damit beginnst du, {card:acc} auszugraben.</translation>
    </message>
    <message>
      <source>That begins to dig for a hidden card.</source>
      <translation>Damit beginnst du, eine verdeckte Karte auszugraben.</translation>
    </message>
    <message>
      <source>That frees the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das macht {card:acc} für den Zielstapel frei.</translation>
    </message>
    <message>
      <source>That frees the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das legt {card:acc} frei.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} would lose.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:acc} mit {other:dat} zu kombinieren, würde die Partie kosten.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:acc} mit {other:dat} zu kombinieren, ist schwächer.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} könnte {pile:wohin}, aber das würde die Partie kosten.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} könnte {pile:wohin}, aber das ist schwächer.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber das würde die Partie kosten.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber das ist schwächer.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} ließe sich spielen, aber das würde die Partie kosten.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} ließe sich spielen, aber das ist schwächer.</translation>
    </message>
    <message>
      <source>The {card} could be played, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} ließe sich spielen, aber der Coach verzichtet darauf.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it will show again later.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, kommt aber später wieder.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it can wait.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber das hat Zeit.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber der Coach verzichtet darauf.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but then the draws would skip the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber dann würde beim Ziehen {other:nom} übersprungen.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws before you have seen them.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber dann verschieben sich die Talonkarten, bevor du sie gesehen hast.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws that follow.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} könnte auf den Zielstapel, aber dann kämen beim Ziehen andere Karten nach oben.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy (1.1)</source>
      <extracomment>A column: the accuracy as version 1.1 measured it. Keep it short.</extracomment>
      <translation>Genauigkeit (1.1)</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Beschädigt</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message>
      <source>Wins admitted: {count}.</source>
      <translation>Aufgenommene Siege: {count}.</translation>
    </message>
    <message>
      <source>They cannot be saved, and last only until the Hall is closed.</source>
      <extracomment>"They" are the wins that were admitted, however many.</extracomment>
      <translation>Speichern ist nicht möglich: Das Aufgenommene bleibt nur, bis die Ruhmeshalle geschlossen wird.</translation>
    </message>
    <message>
      <source>Refused: {reason}.</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Abgelehnt: {reason}.</translation>
    </message>
    <message>
      <source>Replaying the wins of {name}...</source>
      <extracomment>{name} is a player's name.</extracomment>
      <translation>Die Siege von {name} werden nachgespielt...</translation>
    </message>
    <message>
      <source>Refused win {number}: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Sieg {number} abgelehnt: {reason}</translation>
    </message>
    <message>
      <source>Admitted {game} #{deal}</source>
      <extracomment>{game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} Nr. {deal} aufgenommen</translation>
    </message>
    <message>
      <source>{name}: {admitted} admitted, {known} already here, {refused} refused</source>
      <extracomment>Numbers of wins. If your grammar depends on them, write "admitted: 3". {name} is a player's name.</extracomment>
      <translation>{name}: {admitted} aufgenommen, {known} schon vorhanden, {refused} abgelehnt</translation>
    </message>
    <message numerus="yes">
      <source>...and %n more</source>
      <extracomment>More wins than are listed.</extracomment>
      <translation>
        <numerusform>...und %n weiterer</numerusform>
        <numerusform>...und %n weitere</numerusform>
      </translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Zeugnisse importieren</translation>
    </message>
    <message>
      <source>Wins replayed</source>
      <translation>Nachgespielte Siege</translation>
    </message>
    <message>
      <source>What was admitted and refused</source>
      <translation>Was aufgenommen und was abgelehnt wurde</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>Enter</source>
      <extracomment>The name of the key.</extracomment>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Esc Cancel</source>
      <extracomment>Each is a key, then what it does. Letters and F keys stay. Keep them short.</extracomment>
      <translation>Esc Abbrechen</translation>
    </message>
    <message>
      <source>F2 New deal</source>
      <translation>F2 Neue Partie</translation>
    </message>
    <message>
      <source>F5 New game</source>
      <translation>F5 Neues Spiel</translation>
    </message>
    <message>
      <source>F8 Review</source>
      <translation>F8 Analyse</translation>
    </message>
    <message>
      <source>F1 Help</source>
      <translation>F1 Hilfe</translation>
    </message>
    <message>
      <source>Arrows Move</source>
      <translation>Pfeile Bewegen</translation>
    </message>
    <message>
      <source>Space Put down</source>
      <translation>Leertaste Hinlegen</translation>
    </message>
    <message>
      <source>Backspace Erase</source>
      <translation>Rücktaste Löschen</translation>
    </message>
    <message>
      <source>{keys} Suit</source>
      <extracomment>{keys} is keys to press.</extracomment>
      <translation>{keys} Farbe</translation>
    </message>
    <message>
      <source>Enter Confirm</source>
      <extracomment>"or another digit" follows this.</extracomment>
      <translation>Eingabetaste Bestätigen</translation>
    </message>
    <message>
      <source>or another digit</source>
      <translation>oder weitere Ziffer</translation>
    </message>
    <message>
      <source>{keys} To</source>
      <extracomment>{keys} are the keys that a typed move can go to, such as "1-7 F".</extracomment>
      <translation>{keys} Nach</translation>
    </message>
    <message>
      <source>{keys} From</source>
      <extracomment>{keys} are the keys that a typed move can start from, such as "1-7 S".</extracomment>
      <translation>{keys} Von</translation>
    </message>
    <message>
      <source>U Undo</source>
      <translation>U Rückgängig</translation>
    </message>
    <message>
      <source>P Peek</source>
      <translation>P Spicken</translation>
    </message>
    <message>
      <source>A Finish</source>
      <translation>A Fertigspielen</translation>
    </message>
    <message>
      <source>H Hint</source>
      <translation>H Tipp</translation>
    </message>
    <message>
      <source>Esc End</source>
      <translation>Esc Ende</translation>
    </message>
    <message>
      <source>L List moves</source>
      <translation>L Zugliste</translation>
    </message>
    <message>
      <source>D Deal a row</source>
      <translation>D Reihe geben</translation>
    </message>
    <message>
      <source>D Redeal</source>
      <translation>D Neu auslegen</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Ziehen</translation>
    </message>
  </context>
  <context>
    <name>KeysPicture</name>
    <message>
      <source>Move from: 3   Move to: F</source>
      <extracomment>In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.</extracomment>
      <translation>Zug von: 3   Zug nach: F</translation>
    </message>
  </context>
  <context>
    <name>Labels</name>
    <message>
      <source>{game} #{deal}</source>
      <extracomment>The title of a deal, such as "Klondike #24". Use your language's sign for "number". {game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} Nr. {deal}</translation>
    </message>
    <message>
      <source>{game} (given cards)</source>
      <extracomment>The title of a game that was given card by card, and so has no deal number. {game} is such as "Klondike".</extracomment>
      <translation>{game} (vorgegebene Karten)</translation>
    </message>
  </context>
  <context>
    <name>Lamp</name>
    <message>
      <source>Winnable: thinking</source>
      <translation>Lösbar: prüfe...</translation>
    </message>
    <message>
      <source>Winnable: yes</source>
      <translation>Lösbar: ja</translation>
    </message>
    <message>
      <source>Winnable: no</source>
      <translation>Lösbar: nein</translation>
    </message>
    <message>
      <source>Winnable: don't know</source>
      <translation>Lösbar: unklar</translation>
    </message>
    <message>
      <source>Winnable: error</source>
      <translation>Lösbar: Fehler</translation>
    </message>
  </context>
  <context>
    <name>LanguageMenu</name>
    <message>
      <source>&amp;System</source>
      <extracomment>The language that the system is set to.</extracomment>
      <translation>&amp;System</translation>
    </message>
    <message>
      <source>Follow the language of your system</source>
      <translation>Die Sprache deines Systems verwenden</translation>
    </message>
    <message>
      <source>Show SolonQt in this language</source>
      <translation>SolonQt in dieser Sprache anzeigen</translation>
    </message>
  </context>
  <context>
    <name>Launch</name>
    <message>
      <source>SolonQt is already running, but it does not answer.</source>
      <translation>SolonQt läuft bereits, antwortet aber nicht.</translation>
    </message>
  </context>
  <context>
    <name>Ledger</name>
    <message>
      <source>Every past game that could be read has been kept.</source>
      <translation>Alle lesbaren früheren Partien sind erhalten geblieben.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Canfield</name>
    <message>
      <source>Your aim is to put every card on the foundations. The first card dealt was a 7, so in this deal each foundation starts with a 7. Send up the 7 of clubs.</source>
      <translation>Alle Karten sollen auf die Zielstapel. Zuerst wurde eine 7 gegeben, also beginnt in dieser Partie jeder Zielstapel mit einer 7. Lege die Kreuz-7 hoch.</translation>
    </message>
    <message>
      <source>The empty column was filled at once from the reserve. The reserve's top card is in play too: the 8 of hearts follows its 7.</source>
      <translation>Die leere Spalte wurde sofort aus der Reserve gefüllt. Auch die oberste Reservekarte ist im Spiel: Die Herz-8 folgt ihrer 7.</translation>
    </message>
    <message>
      <source>Columns go down in alternating colours, and they wrap round. So the red king goes on the black ace.</source>
      <translation>Spalten laufen abwärts, Rot und Schwarz im Wechsel, und nach dem Ass geht es mit dem König weiter. Der rote König kommt also auf das schwarze Ass.</translation>
    </message>
    <message>
      <source>Each column that you empty brings out a reserve card. Put the black queen on the red king.</source>
      <translation>Jede Spalte, die du leerst, holt eine Karte aus der Reserve. Lege die schwarze Dame auf den roten König.</translation>
    </message>
    <message>
      <source>And the red jack on the queen.</source>
      <translation>Und den roten Buben auf die Dame.</translation>
    </message>
    <message>
      <source>A whole column may move at once. Take the ace, with all that lies on it, to the red 2.</source>
      <translation>Eine ganze Spalte darf auf einmal umziehen. Lege das Ass mit allem, was darauf liegt, auf die rote 2.</translation>
    </message>
    <message>
      <source>A reserve card can also go on a column. Put the black 10 on the red jack.</source>
      <translation>Eine Reservekarte darf auch auf eine Spalte. Lege die schwarze 10 auf den roten Buben.</translation>
    </message>
    <message>
      <source>A column's top card may move alone, but not part of a column. Move the 10 to the other red jack.</source>
      <translation>Die oberste Karte einer Spalte darf allein umziehen, ein Teil der Spalte aber nicht. Lege die 10 auf den anderen roten Buben.</translation>
    </message>
    <message>
      <source>Click the stock to turn three cards onto the waste.</source>
      <translation>Klicke auf den Talon, um drei Karten auf die Ablage zu ziehen.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. The 9 of hearts goes up. After the king, a foundation goes on with the ace.</source>
      <translation>Nur die oberste Karte der Ablage ist spielbar. Lege die Herz-9 hoch. Nach dem König geht es auf dem Zielstapel mit dem Ass weiter.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Put the red 4 on the black 5.</source>
      <translation>Damit ist die Karte darunter frei. Lege die rote 4 auf die schwarze 5.</translation>
    </message>
    <message>
      <source>Those are the rules. When the stock is empty, click its place to go through it again. Work off the reserve first.</source>
      <translation>Das sind die Regeln. Ist der Talon leer, klicke auf seinen Platz, um ihn erneut durchzugehen. Baue zuerst die Reserve ab.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Klondike</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Alle Karten sollen auf die vier Zielstapel. Jeder beginnt mit einem Ass. Ziehe das Herz-Ass dorthin oder doppelklicke darauf.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 6 on the black 7.</source>
      <translation>In einer Spalte kommt eine Karte auf die nächsthöhere, Rot und Schwarz im Wechsel. Lege die rote 6 auf die schwarze 7.</translation>
    </message>
    <message>
      <source>The hidden card turned up by itself. A foundation goes up in one suit, so the 2 of hearts follows its ace.</source>
      <translation>Die verdeckte Karte hat sich von selbst umgedreht. Ein Zielstapel wächst in einer Farbe aufwärts, also folgt die Herz-2 ihrem Ass.</translation>
    </message>
    <message>
      <source>Face-up cards can move together. Take the black 7, with the 6 on it, to the red 8.</source>
      <translation>Offene Karten dürfen zusammen umziehen. Lege die schwarze 7 samt der 6 auf die rote 8.</translation>
    </message>
    <message>
      <source>Only a king may go in an empty column. Move the king of spades there.</source>
      <translation>In eine leere Spalte darf nur ein König. Lege den Pik-König dorthin.</translation>
    </message>
    <message>
      <source>Build on it in the same way: the red queen goes on the black king.</source>
      <translation>Lege dort genauso an: Die rote Dame kommt auf den schwarzen König.</translation>
    </message>
    <message>
      <source>When the columns offer nothing, click the stock. It turns three cards onto the waste.</source>
      <translation>Wenn in den Spalten nichts geht, klicke auf den Talon. Drei Karten kommen offen auf die Ablage.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. Put the black 5 on the red 6.</source>
      <translation>Nur die oberste Karte der Ablage ist spielbar. Lege die schwarze 5 auf die rote 6.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Send the ace of clubs to its foundation.</source>
      <translation>Damit ist die Karte darunter frei. Lege das Kreuz-Ass auf seinen Zielstapel.</translation>
    </message>
    <message>
      <source>You may pass cards by. Keep clicking the stock until it is empty.</source>
      <translation>Du darfst Karten auslassen. Klicke weiter auf den Talon, bis er leer ist.</translation>
    </message>
    <message>
      <source>Click its empty place to turn the waste over, and draw again.</source>
      <translation>Klicke auf seinen leeren Platz, um die Ablage umzudrehen, und ziehe erneut.</translation>
    </message>
    <message>
      <source>Because you took two cards out, other cards come to the top this time. The 3 of hearts can go up.</source>
      <translation>Weil du zwei Karten herausgenommen hast, kommen diesmal andere nach oben. Die Herz-3 kann auf den Zielstapel.</translation>
    </message>
    <message>
      <source>Those are all the rules. Turning up hidden cards is what wins.</source>
      <translation>Das sind alle Regeln. Zum Sieg kommt, wer die verdeckten Karten aufdeckt.</translation>
    </message>
  </context>
  <context>
    <name>Lessons</name>
    <message>
      <source>Your aim: {goal}</source>
      <extracomment>{goal} is a sentence, such as "Move every card to the foundations."</extracomment>
      <translation>Dein Ziel: {goal}</translation>
    </message>
    <message>
      <source>Those are all the rules, and this deal can be won.</source>
      <translation>Das sind alle Regeln, und diese Partie ist zu gewinnen.</translation>
    </message>
  </context>
  <context>
    <name>Lines</name>
    <message>
      <source>{line}, before its first move</source>
      <extracomment>{line} is "Your Line", "Better Line" or "Tempting Line".</extracomment>
      <translation>{line}, vor dem ersten Zug</translation>
    </message>
    <message>
      <source>{line}, {number} of {count}: {move}</source>
      <extracomment>Such as "Better Line, 2 of 3: five of clubs to column 3". {move} is a move.</extracomment>
      <translation>{line}, {number} von {count}: {move}</translation>
    </message>
    <message>
      <source>The whole line</source>
      <extracomment>A heading over all the moves of a line.</extracomment>
      <translation>Der ganze Weg</translation>
    </message>
    <message>
      <source>T&amp;empting Line</source>
      <extracomment>The moves that the player passed up, and was right to.</extracomment>
      <translation>Ver&amp;lockender Weg</translation>
    </message>
    <message>
      <source>&amp;Better Line</source>
      <extracomment>The moves that should have been played.</extracomment>
      <translation>&amp;Besserer Weg</translation>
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
      <translation>Dein Kartensatz ist nicht verwendbar, daher siehst du wieder die üblichen Karten. {cause}</translation>
    </message>
    <message>
      <source>Your picture cannot be used, so the usual one is back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Dein Bild ist nicht verwendbar, daher siehst du wieder das übliche. {cause}</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Game</source>
      <extracomment>A menu.</extracomment>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Other Deals Set Aside</source>
      <translation>&amp;Andere zurückgestellte Partien</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>Spiel &amp;wechseln</translation>
    </message>
    <message>
      <source>&amp;Save and Share</source>
      <translation>Speichern &amp;und teilen</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>A menu, with Undo, Redo and Pause.</extracomment>
      <translation>A&amp;ktionen</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <extracomment>The adviser that gives hints and reviews games.</extracomment>
      <translation>&amp;Coach</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>&amp;Optionen</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation>&amp;Animation</translation>
    </message>
    <message>
      <source>&amp;Window Style</source>
      <translation>&amp;Fensterstil</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <extracomment>In a language with no Latin letters, add (Language), for a player who has come here by mistake.</extracomment>
      <translation>S&amp;prache</translation>
    </message>
    <message>
      <source>Card Si&amp;ze</source>
      <translation>Karten&amp;größe</translation>
    </message>
    <message>
      <source>Light or &amp;Dark</source>
      <translation>&amp;Hell oder dunkel</translation>
    </message>
    <message>
      <source>S&amp;how</source>
      <translation>&amp;Einblenden</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Neue &amp;Partie</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Neue Karten geben, mit denselben Optionen</translation>
    </message>
    <message>
      <source>New</source>
      <extracomment>On the toolbar: a new deal.</extracomment>
      <translation>Neu</translation>
    </message>
    <message>
      <source>&amp;New Game...</source>
      <translation>&amp;Neues Spiel...</translation>
    </message>
    <message>
      <source>Choose a game and its options</source>
      <translation>Ein Spiel und seine Optionen wählen</translation>
    </message>
    <message>
      <source>Games</source>
      <extracomment>On the toolbar: choose a game.</extracomment>
      <translation>Spiele</translation>
    </message>
    <message>
      <source>&amp;Restart This Deal</source>
      <translation>Partie neu &amp;starten</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Dieselben Karten noch einmal von vorn spielen</translation>
    </message>
    <message>
      <source>Select Deal N&amp;umber...</source>
      <translation>Partienu&amp;mmer wählen...</translation>
    </message>
    <message>
      <source>Play the deal that has a given number</source>
      <translation>Die Partie mit einer bestimmten Nummer spielen</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>Monats&amp;rätsel...</translation>
    </message>
    <message>
      <source>Win this month's deals, one after another, to earn its secret word</source>
      <translation>Die Partien dieses Monats der Reihe nach gewinnen und sein Geheimwort erhalten</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Den letzten Zug zurücknehmen</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>Play the undone move again</source>
      <translation>Den zurückgenommenen Zug erneut spielen</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Pee&amp;k	P</source>
      <translation>&amp;Spicken	P</translation>
    </message>
    <message>
      <source>Look at the next card of the stock (only with Draw 1)</source>
      <translation>Die nächste Karte des Talons ansehen (nur bei „1 Karte ziehen“)</translation>
    </message>
    <message>
      <source>&amp;Auto-finish	A</source>
      <translation>&amp;Fertigspielen	A</translation>
    </message>
    <message>
      <source>Play out the rest of the game</source>
      <translation>Den Rest der Partie zu Ende spielen</translation>
    </message>
    <message>
      <source>Auto-finish</source>
      <translation>Fertigspielen</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>Stop the clock and hide the cards</source>
      <translation>Die Uhr anhalten und die Karten verbergen</translation>
    </message>
    <message>
      <source>&amp;Open Game...</source>
      <translation>Partie ö&amp;ffnen...</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>Eine gespeicherte Partie öffnen</translation>
    </message>
    <message>
      <source>&amp;Save Game As...</source>
      <translation>Partie &amp;speichern unter...</translation>
    </message>
    <message>
      <source>Save this game as a file</source>
      <translation>Diese Partie als Datei speichern</translation>
    </message>
    <message>
      <source>&amp;Copy Game</source>
      <translation>Partie &amp;kopieren</translation>
    </message>
    <message>
      <source>Copy this game as text, for a message or a forum</source>
      <translation>Diese Partie als Text kopieren, für eine Nachricht oder ein Forum</translation>
    </message>
    <message>
      <source>&amp;Paste Game</source>
      <translation>Partie &amp;einfügen</translation>
    </message>
    <message>
      <source>Open the game, or the FreeCell board, that is on the clipboard</source>
      <translation>Die Partie oder die FreeCell-Auslage aus der Zwischenablage öffnen</translation>
    </message>
    <message>
      <source>&amp;Statistics...</source>
      <translation>&amp;Statistik...</translation>
    </message>
    <message>
      <source>Show your results and past games</source>
      <translation>Deine Ergebnisse und früheren Partien anzeigen</translation>
    </message>
    <message>
      <source>Report &amp;Card...</source>
      <extracomment>A certificate of the wins, like a school report.</extracomment>
      <translation>&amp;Zeugnis...</translation>
    </message>
    <message>
      <source>Show, print or send your secret words and wins</source>
      <translation>Deine Geheimwörter und Siege anzeigen, drucken oder verschicken</translation>
    </message>
    <message>
      <source>&amp;Hall of Fame...</source>
      <translation>&amp;Ruhmeshalle...</translation>
    </message>
    <message>
      <source>Show the best wins of your family or club</source>
      <translation>Die besten Siege deiner Familie oder deines Vereins anzeigen</translation>
    </message>
    <message>
      <source>E&amp;xit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>Leave SolonQt; the game is kept</source>
      <translation>SolonQt verlassen; die Partie bleibt erhalten</translation>
    </message>
    <message>
      <source>&amp;Hint	H</source>
      <translation>&amp;Tipp	H</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees every card</source>
      <translation>Einen guten Zug samt Grund zeigen – vom Coach, der alle Karten sieht</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>&amp;Fair Hints</source>
      <extracomment>Fair: given without looking at any hidden card.</extracomment>
      <translation>&amp;Faire Tipps</translation>
    </message>
    <message>
      <source>Take hints from the fair coach, who sees only the cards that you have seen</source>
      <translation>Tipps vom fairen Coach holen, der nur Karten sieht, die du gesehen hast</translation>
    </message>
    <message>
      <source>Coach &amp;Pane</source>
      <extracomment>A panel beside the table.</extracomment>
      <translation>&amp;Coach-Leiste</translation>
    </message>
    <message>
      <source>Show your chances and the best moves beside the table, from the fair coach; it counts as an aid</source>
      <translation>Chancen und beste Züge laut fairem Coach neben dem Tisch anzeigen; zählt als Hilfe</translation>
    </message>
    <message>
      <source>&amp;Can I Still Win?</source>
      <translation>&amp;Kann ich noch gewinnen?</translation>
    </message>
    <message>
      <source>Ask the coach who sees every card whether this position can be won</source>
      <translation>Den Coach, der alle Karten sieht, fragen, ob diese Stellung zu gewinnen ist</translation>
    </message>
    <message>
      <source>Re&amp;wind to Winnable</source>
      <translation>&amp;Zurückspulen bis lösbar</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Zur letzten Stellung zurückgehen, aus der die Partie zu gewinnen ist</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analyse...</translation>
    </message>
    <message>
      <source>Go through this game: your chances, your mistakes, and what was only luck</source>
      <translation>Diese Partie durchgehen: deine Chancen, deine Fehler und was nur Zufall war</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>&amp;Show Me the Win</source>
      <translation>Sieg &amp;vorführen</translation>
    </message>
    <message>
      <source>Let the coach play the game out; it is then not your win</source>
      <translation>Den Coach die Partie zu Ende spielen lassen; es ist dann nicht dein Sieg</translation>
    </message>
    <message>
      <source>Winnable &amp;Lamp</source>
      <extracomment>A light in the status bar.</extracomment>
      <translation>&amp;Lösbarkeitsampel</translation>
    </message>
    <message>
      <source>Show in the status bar whether the game can still be won</source>
      <translation>In der Statusleiste anzeigen, ob die Partie noch zu gewinnen ist</translation>
    </message>
    <message>
      <source>One-&amp;click Play</source>
      <translation>&amp;Ein-Klick-Spiel</translation>
    </message>
    <message>
      <source>One click plays a card: to a foundation if it can go there, or else to its best place</source>
      <translation>Ein Klick spielt eine Karte: auf einen Zielstapel, wenn sie passt, sonst an ihren besten Platz</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>Alle &amp;Optionen...</translation>
    </message>
    <message>
      <source>Show every option in one window</source>
      <translation>Alle Optionen in einem Fenster anzeigen</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Karten und Tisch...</translation>
    </message>
    <message>
      <source>Choose the card faces, the card back, the table and the volume</source>
      <translation>Kartenbild, Kartenrücken, Tisch und Lautstärke wählen</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>Für &amp;Linkshänder</translation>
    </message>
    <message>
      <source>Mirror the table, with the stock on the other side</source>
      <translation>Den Tisch spiegeln, mit dem Talon auf der anderen Seite</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Ton</translation>
    </message>
    <message>
      <source>Play quiet sounds</source>
      <translation>Leise Geräusche abspielen</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>Fill the screen with the table</source>
      <translation>Den Tisch auf dem ganzen Bildschirm zeigen</translation>
    </message>
    <message>
      <source>&amp;Off</source>
      <extracomment>Of the animation.</extracomment>
      <translation>&amp;Aus</translation>
    </message>
    <message>
      <source>Cards move at once</source>
      <translation>Die Karten springen sofort an ihren Platz</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Schnell</translation>
    </message>
    <message>
      <source>Cards move quickly</source>
      <translation>Die Karten bewegen sich schnell</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normal</translation>
    </message>
    <message>
      <source>Cards move at the usual speed</source>
      <translation>Die Karten bewegen sich im üblichen Tempo</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Langsam</translation>
    </message>
    <message>
      <source>Cards move slowly</source>
      <translation>Die Karten bewegen sich langsam</translation>
    </message>
    <message>
      <source>&amp;Classic</source>
      <translation>&amp;Klassisch</translation>
    </message>
    <message>
      <source>Grey, bevelled menus and dialogs</source>
      <translation>Graue Menüs und Dialoge mit Reliefkanten</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <extracomment>Of the window style.</extracomment>
      <translation>&amp;System</translation>
    </message>
    <message>
      <source>Menus and dialogs like those of your other programs</source>
      <translation>Menüs und Dialoge wie in deinen anderen Programmen</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Spielregeln</translation>
    </message>
    <message>
      <source>Show the rules of this game</source>
      <translation>Die Regeln dieses Spiels anzeigen</translation>
    </message>
    <message>
      <source>&amp;Contents</source>
      <translation>&amp;Inhalt</translation>
    </message>
    <message>
      <source>Open the manual at its first page</source>
      <translation>Das Handbuch auf der ersten Seite öffnen</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>&amp;Tastatur</translation>
    </message>
    <message>
      <source>Show how to play with the keyboard</source>
      <translation>Zeigen, wie du mit der Tastatur spielst</translation>
    </message>
    <message>
      <source>&amp;About SolonQt...</source>
      <translation>Ü&amp;ber SolonQt...</translation>
    </message>
    <message>
      <source>Show the version and the licences</source>
      <translation>Die Version und die Lizenzen anzeigen</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;Zurück zu deiner Partie</translation>
    </message>
    <message>
      <source>Return to the unfinished game that is waiting for you</source>
      <translation>Zu der angefangenen Partie zurückkehren, die auf dich wartet</translation>
    </message>
    <message>
      <source>Send &amp;Cards Up</source>
      <translation>Karten &amp;hochlegen</translation>
    </message>
    <message>
      <source>Send Up</source>
      <extracomment>On the toolbar: play cards to the foundations.</extracomment>
      <translation>Hochlegen</translation>
    </message>
    <message>
      <source>Play every card that can go to a foundation now</source>
      <translation>Alle Karten spielen, die jetzt auf einen Zielstapel passen</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>Partie &amp;beenden</translation>
    </message>
    <message>
      <source>Stop playing this deal, and see how far you got</source>
      <translation>Mit dieser Partie aufhören und sehen, wie weit du gekommen bist</translation>
    </message>
    <message>
      <source>&amp;Finish Won Games Automatically</source>
      <translation>Gewonnene &amp;Partien automatisch fertigspielen</translation>
    </message>
    <message>
      <source>Once a game is sure to be won, the last cards play themselves</source>
      <translation>Sobald der Sieg sicher ist, spielen sich die letzten Karten von selbst</translation>
    </message>
    <message>
      <source>&amp;Reset Vegas Total...</source>
      <translation>Ve&amp;gas-Konto zurücksetzen...</translation>
    </message>
    <message>
      <source>Start the running Vegas total again from zero</source>
      <translation>Das Vegas-Konto wieder bei null beginnen lassen</translation>
    </message>
    <message>
      <source>&amp;Toolbar</source>
      <translation>&amp;Symbolleiste</translation>
    </message>
    <message>
      <source>Show the buttons above the table</source>
      <translation>Die Schaltflächen über dem Tisch anzeigen</translation>
    </message>
    <message>
      <source>Typing &amp;Prompts</source>
      <translation>&amp;Eingabehinweise</translation>
    </message>
    <message>
      <source>Show the move being typed, and the keys that work now</source>
      <translation>Den gerade getippten Zug und die jetzt möglichen Tasten anzeigen</translation>
    </message>
    <message>
      <source>Pile &amp;Numbers</source>
      <translation>Stapel&amp;nummern</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Für jeden Stapel anzeigen, welche Zahl oder welchen Buchstaben du tippst</translation>
    </message>
    <message>
      <source>&amp;Today...</source>
      <translation>&amp;Heute...</translation>
    </message>
    <message>
      <source>Today's deals, puzzle and goals, and your streak</source>
      <translation>Die Partien, die Aufgabe und die Ziele von heute, dazu deine Serie</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Heute</translation>
    </message>
    <message>
      <source>Tr&amp;aining...</source>
      <translation>Tra&amp;ining...</translation>
    </message>
    <message>
      <source>Solve puzzles that suit your strength, and your own past mistakes</source>
      <translation>Aufgaben lösen, die zu deiner Spielstärke passen, und aus eigenen Fehlern lernen</translation>
    </message>
    <message>
      <source>&amp;Tutor</source>
      <translation>T&amp;utor</translation>
    </message>
    <message>
      <source>Stop at a mistake, say why, and offer to take it back; it counts as an aid</source>
      <translation>Bei einem Fehler anhalten, den Grund nennen und die Rücknahme anbieten; zählt als Hilfe</translation>
    </message>
    <message>
      <source>Show the &amp;Seen Stock</source>
      <translation>Bekannten &amp;Talon zeigen</translation>
    </message>
    <message>
      <source>Show the stock cards that you have seen, in order; it counts as an aid</source>
      <translation>Die schon gesehenen Talonkarten der Reihe nach anzeigen; zählt als Hilfe</translation>
    </message>
    <message>
      <source>&amp;Awards...</source>
      <translation>&amp;Auszeichnungen...</translation>
    </message>
    <message>
      <source>Show the awards that you have earned, and those still to earn</source>
      <translation>Deine Auszeichnungen anzeigen und die, die dir noch fehlen</translation>
    </message>
    <message>
      <source>&amp;Larger	+</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Größer	+</translation>
    </message>
    <message>
      <source>Make the cards larger, as far as they fit; Ctrl and the mouse wheel do it too</source>
      <translation>Die Karten vergrößern, soweit der Platz reicht; geht auch mit Strg und dem Mausrad</translation>
    </message>
    <message>
      <source>&amp;Smaller	-</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Kleiner	-</translation>
    </message>
    <message>
      <source>Make the cards smaller; Ctrl and the mouse wheel do it too</source>
      <translation>Die Karten verkleinern; geht auch mit Strg und dem Mausrad</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>&amp;Normale Größe</translation>
    </message>
    <message>
      <source>Give the cards their usual size</source>
      <translation>Die Karten in der üblichen Größe zeigen</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Hell</translation>
    </message>
    <message>
      <source>Dark text in light windows</source>
      <translation>Dunkle Schrift in hellen Fenstern</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Dunkel</translation>
    </message>
    <message>
      <source>Light text in dark windows</source>
      <translation>Helle Schrift in dunklen Fenstern</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>Wie das &amp;System</translation>
    </message>
    <message>
      <source>Light or dark, as your other programs are</source>
      <translation>Hell oder dunkel, wie deine anderen Programme</translation>
    </message>
    <message>
      <source>&amp;Mouse or Keys...</source>
      <translation>Maus oder Ta&amp;statur...</translation>
    </message>
    <message>
      <source>Set several options at once, for playing as in Windows or as in 1992</source>
      <translation>Mehrere Optionen auf einmal einstellen, um wie unter Windows oder wie 1992 zu spielen</translation>
    </message>
    <message>
      <source>Ask Before &amp;Giving Up</source>
      <translation>&amp;Vor dem Aufgeben fragen</translation>
    </message>
    <message>
      <source>Ask before a new deal or End Game makes this game a loss</source>
      <translation>Nachfragen, bevor diese Partie durch eine neue oder durch „Partie beenden“ als verloren zählt</translation>
    </message>
  </context>
  <context>
    <name>Medals</name>
    <message>
      <source>The month's bronze medal is yours!</source>
      <translation>Die Bronzemedaille des Monats gehört dir!</translation>
    </message>
    <message>
      <source>The month's silver medal is yours!</source>
      <translation>Die Silbermedaille des Monats gehört dir!</translation>
    </message>
    <message>
      <source>The month's gold medal is yours!</source>
      <translation>Die Goldmedaille des Monats gehört dir!</translation>
    </message>
    <message>
      <source>Bronze for {month}</source>
      <extracomment>{month} is such as "March 2027".</extracomment>
      <translation>Bronze für {month}</translation>
    </message>
    <message>
      <source>Silver for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Silber für {month}</translation>
    </message>
    <message>
      <source>Gold for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Gold für {month}</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Jeden Tag des Monats gewonnen: Der Pokal gehört dir!</translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for bronze.</source>
      <extracomment>Follows "3 days won."</extracomment>
      <translation>
        <numerusform>Noch %n Tag bis Bronze.</numerusform>
        <numerusform>Noch %n Tage bis Bronze.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for silver.</source>
      <translation>
        <numerusform>Noch %n Tag bis Silber.</numerusform>
        <numerusform>Noch %n Tage bis Silber.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for gold.</source>
      <translation>
        <numerusform>Noch %n Tag bis Gold.</numerusform>
        <numerusform>Noch %n Tage bis Gold.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for a trophy.</source>
      <translation>
        <numerusform>Noch %n Tag bis zum Pokal.</numerusform>
        <numerusform>Noch %n Tage bis zum Pokal.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) won.</source>
      <translation>
        <numerusform>%n Tag gewonnen.</numerusform>
        <numerusform>%n Tage gewonnen.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>&amp;Do not ask again</source>
      <translation>Nicht &amp;mehr fragen</translation>
    </message>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Die Datei {file} lässt sich nicht speichern ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>MouseOrKeysDialog</name>
    <message>
      <source>As in Windows, with the mouse</source>
      <translation>Wie unter Windows, mit der Maus</translation>
    </message>
    <message>
      <source>One click plays a card. Won games finish themselves, and sound is on.</source>
      <translation>Ein Klick spielt eine Karte. Gewonnene Partien spielen sich selbst zu Ende, und der Ton ist an.</translation>
    </message>
    <message>
      <source>As in 1992, with the keys</source>
      <translation>Wie 1992, mit der Tastatur</translation>
    </message>
    <message>
      <source>Type your moves on a quiet table, with numbered piles and prompts.</source>
      <translation>Tippe deine Züge an einem stillen Tisch, mit Stapelnummern und Eingabehinweisen.</translation>
    </message>
    <message>
      <source>Mouse or Keys</source>
      <translation>Maus oder Tastatur</translation>
    </message>
    <message>
      <source>How do you like to play?</source>
      <translation>Wie spielst du am liebsten?</translation>
    </message>
    <message>
      <source>Click one, or press M or K. Mouse and keys both work either way, and the menus can change it all.</source>
      <extracomment>M and K are keys, and stay: mouse and keys.</extracomment>
      <translation>Wähle per Klick oder drücke M (Maus) oder K (Tastatur). Maus und Tastatur funktionieren in beiden Fällen, und in den Menüs lässt sich alles ändern.</translation>
    </message>
  </context>
  <context>
    <name>MoveList</name>
    <message>
      <source>The deal</source>
      <extracomment>The cards as they were dealt, before the first move.</extracomment>
      <translation>Ausgangsstellung</translation>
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
      <translation>{pile:wo} liegt jetzt {card:nom} oben</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <extracomment>Moves as a list of moves names them. They are not orders.</extracomment>
      <translation>vom Talon ziehen</translation>
    </message>
    <message>
      <source>turn the waste over</source>
      <translation>Ablage umdrehen</translation>
    </message>
    <message>
      <source>redeal</source>
      <extracomment>A move: the cards are gathered and dealt again.</extracomment>
      <translation>neu auslegen</translation>
    </message>
    <message>
      <source>deal a new row</source>
      <translation>neue Reihe geben</translation>
    </message>
    <message>
      <source>{card} with {other}</source>
      <extracomment>A move: the two cards leave as a pair. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} und {other}</translation>
    </message>
    <message>
      <source>{card} to the foundation</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} auf den Zielstapel</translation>
    </message>
    <message>
      <source>{card} to the discard pile</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} auf den Abwurfstapel</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} {pile:wohin}</translation>
    </message>
    <message>
      <source>{card} from {source} to {pile}</source>
      <extracomment>A move: "seven of spades from column 1 to column 6". {card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card} {source:woher} {pile:wohin}</translation>
    </message>
    <message>
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>gezogen: {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>eine Farbe ist fertig: {suit}</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
    <message>
      <source>{month}, Extra Mystery</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}, Extrarätsel</translation>
    </message>
    <message>
      <source>{month} (solved)</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month} (gelöst)</translation>
    </message>
    <message>
      <source>&amp;Open the Envelope</source>
      <translation>&amp;Umschlag öffnen</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Spielen</translation>
    </message>
    <message>
      <source>Deal {number}, won</source>
      <extracomment>{number} counts the deals of the mystery, from 1.</extracomment>
      <translation>Partie {number}, gewonnen</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Partie {number}</translation>
    </message>
    <message>
      <source>Solved! The month's secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Gelöst! Das Geheimwort des Monats lautet {word}.</translation>
    </message>
    <message numerus="yes">
      <source>Every deal can be won, and each is harder than the last. Win all %n to earn the month's secret word.</source>
      <translation>
        <numerusform>Jede Partie ist lösbar und schwerer als die vorige. Gewinne %n Partie, um das Geheimwort des Monats zu erhalten.</numerusform>
        <numerusform>Jede Partie ist lösbar und schwerer als die vorige. Gewinne alle %n, um das Geheimwort des Monats zu erhalten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Monatsrätsel</translation>
    </message>
    <message>
      <source>&amp;Month:</source>
      <translation>&amp;Monat:</translation>
    </message>
    <message>
      <source>Sealed envelope</source>
      <translation>Versiegelter Umschlag</translation>
    </message>
    <message>
      <source>This month's game is sealed inside. Win its run of deals to earn the month's secret word.</source>
      <translation>Darin steckt das Spiel dieses Monats. Gewinne alle seine Partien, um das Geheimwort des Monats zu erhalten.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>Type a move, or use the arrows and Space. W reads the whole table, L lists the legal moves, and F1 opens the help.</source>
      <translation>Tippe einen Zug ein oder nimm die Pfeiltasten und die Leertaste. W liest den ganzen Tisch vor, L nennt die erlaubten Züge, und F1 öffnet die Hilfe.</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <extracomment>{move} is such as "five of clubs to column 3".</extracomment>
      <translation>Zurückgenommen: {move}.</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>Die Partie geht weiter.</translation>
    </message>
    <message>
      <source>Picked up the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} aufgenommen.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <extracomment>Of a half-typed move, or of cards that were picked up and put back.</extracomment>
      <translation>Abgebrochen.</translation>
    </message>
    <message numerus="yes">
      <source>And %n more move(s).</source>
      <translation>
        <numerusform>Und %n weiterer Zug.</numerusform>
        <numerusform>Und %n weitere Züge.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>NewGameDialog</name>
    <message>
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <source>The Best Known</source>
      <extracomment>A heading over Klondike, Spider, FreeCell and a few more.</extracomment>
      <translation>Die bekanntesten</translation>
    </message>
    <message>
      <source>Your Games</source>
      <extracomment>A heading over Klondike, Canfield, and the player's favourite and recent games.</extracomment>
      <translation>Deine Spiele</translation>
    </message>
    <message>
      <source>No game has that name.</source>
      <translation>Kein Spiel heißt so.</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <extracomment>Games won, of those played. It has room for about 18 letters.</extracomment>
      <translation>Siege: {won}/{played}</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Nie gespielt</translation>
    </message>
    <message>
      <source>{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} wartet bei Zug {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Neues Spiel</translation>
    </message>
    <message>
      <source>Which game shall we deal?</source>
      <translation>Was möchtest du spielen?</translation>
    </message>
    <message>
      <source>Find a game</source>
      <translation>Spiel suchen</translation>
    </message>
    <message>
      <source>Type a game's name to find it</source>
      <translation>Tippe den Namen eines Spiels, um es zu finden</translation>
    </message>
    <message>
      <source>Favourite &amp;game</source>
      <extracomment>A check box: this game is one of the player's favourites.</extracomment>
      <translation>Li&amp;eblingsspiel</translation>
    </message>
    <message>
      <source>K&amp;ind of deal:</source>
      <translation>Art der &amp;Partie:</translation>
    </message>
    <message>
      <source>C&amp;ontinue</source>
      <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
      <source>&amp;Deal</source>
      <extracomment>A button: deal the cards.</extracomment>
      <translation>&amp;Geben</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
  </context>
  <context>
    <name>OptionControls</name>
    <message>
      <source>Other Options</source>
      <extracomment>A heading over those of a game's options that are only on or off.</extracomment>
      <translation>Weitere Optionen</translation>
    </message>
  </context>
  <context>
    <name>Options</name>
    <message>
      <source>&amp;Draw</source>
      <extracomment>A heading: how many cards are drawn at a time.</extracomment>
      <translation>&amp;Ziehen</translation>
    </message>
    <message>
      <source>Draw &amp;1</source>
      <translation>&amp;1 Karte ziehen</translation>
    </message>
    <message>
      <source>Turn one card at a time from the stock</source>
      <translation>Jeweils eine Karte vom Talon aufdecken</translation>
    </message>
    <message>
      <source>Draw &amp;3</source>
      <translation>&amp;3 Karten ziehen</translation>
    </message>
    <message>
      <source>Turn three cards at a time from the stock</source>
      <translation>Jeweils drei Karten vom Talon aufdecken</translation>
    </message>
    <message>
      <source>&amp;Scoring</source>
      <translation>&amp;Wertung</translation>
    </message>
    <message>
      <source>St&amp;andard</source>
      <translation>&amp;Standard</translation>
    </message>
    <message>
      <source>Score points for each useful move</source>
      <translation>Punkte für jeden nützlichen Zug</translation>
    </message>
    <message>
      <source>&amp;Vegas (Dollars)</source>
      <translation>&amp;Vegas (Dollar)</translation>
    </message>
    <message>
      <source>Pay $52 a deal and win $5 for each foundation card</source>
      <translation>52 $ Einsatz pro Partie, 5 $ Gewinn für jede Karte auf einem Zielstapel</translation>
    </message>
    <message>
      <source>&amp;None</source>
      <extracomment>No scoring.</extracomment>
      <translation>&amp;Keine</translation>
    </message>
    <message>
      <source>Keep no score</source>
      <translation>Keine Punkte zählen</translation>
    </message>
    <message>
      <source>Vegas scoring</source>
      <translation>Vegas-Wertung</translation>
    </message>
    <message>
      <source>No scoring</source>
      <translation>Keine Wertung</translation>
    </message>
    <message>
      <source>&amp;Unlimited</source>
      <extracomment>Passes through the stock.</extracomment>
      <translation>&amp;Unbegrenzt</translation>
    </message>
    <message>
      <source>Go through the stock as often as you like</source>
      <translation>Den Talon beliebig oft durchgehen</translation>
    </message>
    <message>
      <source>&amp;Passes Through the Stock</source>
      <translation>Talon-&amp;Durchgänge</translation>
    </message>
    <message>
      <source>One pass</source>
      <translation>Ein Durchgang</translation>
    </message>
    <message>
      <source>Three passes</source>
      <translation>Drei Durchgänge</translation>
    </message>
    <message>
      <source>&amp;Limited to 3</source>
      <translation>Ma&amp;x. 3</translation>
    </message>
    <message>
      <source>Three passes through the stock, as in the casino</source>
      <translation>Den Talon dreimal durchgehen, wie im Casino</translation>
    </message>
    <message>
      <source>Let Part of a &amp;Run Move</source>
      <translation>&amp;Teilfolgen verschiebbar</translation>
    </message>
    <message>
      <source>Let any part of a column move to another</source>
      <translation>Jeder Teil einer Spalte darf auf eine andere Spalte</translation>
    </message>
    <message>
      <source>Part of a run may move</source>
      <translation>Teilfolgen verschiebbar</translation>
    </message>
    <message>
      <source>King and Ace Are &amp;Neighbours</source>
      <translation>König und Ass sind Nach&amp;barn</translation>
    </message>
    <message>
      <source>Let kings and aces be played on each other</source>
      <translation>Könige und Asse dürfen aufeinander gespielt werden</translation>
    </message>
    <message>
      <source>King and ace are neighbours</source>
      <translation>König und Ass sind Nachbarn</translation>
    </message>
    <message>
      <source>&amp;Limited to 3 (1 with Draw 1)</source>
      <translation>Ma&amp;x. 3 (1 bei 1 Karte)</translation>
    </message>
    <message>
      <source>One pass with draw 1, three passes with draw 3</source>
      <translation>Ein Durchgang bei „1 Karte ziehen“, drei bei „3 Karten ziehen“</translation>
    </message>
    <message>
      <source>Let Foundation Cards Come &amp;Back</source>
      <translation>Vom Zielstapel zu&amp;rückholen</translation>
    </message>
    <message>
      <source>Let a foundation card come back to a column</source>
      <translation>Eine Karte darf vom Zielstapel zurück auf eine Spalte</translation>
    </message>
    <message>
      <source>Foundation cards come back</source>
      <translation>Zurückholen erlaubt</translation>
    </message>
    <message>
      <source>&amp;Suits</source>
      <translation>&amp;Farben</translation>
    </message>
    <message>
      <source>&amp;1 Suit</source>
      <translation>&amp;1 Farbe</translation>
    </message>
    <message>
      <source>Spades only: the easy game</source>
      <translation>Nur Pik: das leichte Spiel</translation>
    </message>
    <message>
      <source>&amp;2 Suits</source>
      <translation>&amp;2 Farben</translation>
    </message>
    <message>
      <source>Spades and hearts: a fair fight</source>
      <translation>Pik und Herz: ein fairer Kampf</translation>
    </message>
    <message>
      <source>&amp;4 Suits</source>
      <translation>&amp;4 Farben</translation>
    </message>
    <message>
      <source>All four suits: the hard game</source>
      <translation>Alle vier Farben: das schwere Spiel</translation>
    </message>
    <message>
      <source>Usual rules</source>
      <translation>Übliche Regeln</translation>
    </message>
    <message>
      <source>&amp;Timed Game</source>
      <translation>Auf Ze&amp;it spielen</translation>
    </message>
    <message>
      <source>Time lowers the score, and a quick win earns a bonus</source>
      <translation>Die Zeit kostet Punkte, und ein schneller Sieg bringt einen Bonus</translation>
    </message>
    <message>
      <source>Cu&amp;mulative Vegas Score</source>
      <translation>&amp;Mit Vegas-Konto</translation>
    </message>
    <message>
      <source>Carry the Vegas total from game to game</source>
      <translation>Gewinne und Verluste der Vegas-Wertung von Partie zu Partie mitnehmen</translation>
    </message>
    <message>
      <source>Deal only games that have been proved winnable</source>
      <translation>Nur Partien geben, die nachweislich lösbar sind</translation>
    </message>
    <message>
      <source>&amp;Any Deal</source>
      <translation>Beliebig&amp;e Partie</translation>
    </message>
    <message>
      <source>Shuffle and deal, whether or not the game can be won</source>
      <translation>Mischen und geben, ob die Partie lösbar ist oder nicht</translation>
    </message>
    <message>
      <source>Winnable: &amp;Easy</source>
      <translation>L&amp;ösbar: leicht</translation>
    </message>
    <message>
      <source>Winnable: &amp;Medium</source>
      <translation>Lösbar: &amp;mittel</translation>
    </message>
    <message>
      <source>Winnable: &amp;Hard</source>
      <translation>Lösbar: sc&amp;hwer</translation>
    </message>
    <message>
      <source>&amp;Winnable Deals Only</source>
      <translation>Nur &amp;lösbare Partien</translation>
    </message>
    <message>
      <source>O&amp;ff</source>
      <extracomment>Of auto-place.</extracomment>
      <translation>&amp;Nie</translation>
    </message>
    <message>
      <source>Cards go to the foundations only when you send them</source>
      <translation>Karten kommen nur auf die Zielstapel, wenn du sie hochlegst</translation>
    </message>
    <message>
      <source>Saf&amp;e Cards</source>
      <translation>Si&amp;chere Karten</translation>
    </message>
    <message>
      <source>Cards go up by themselves when that cannot lose the game</source>
      <translation>Karten werden von selbst hochgelegt, wenn das die Partie nicht kosten kann</translation>
    </message>
    <message>
      <source>All &amp;Cards</source>
      <translation>A&amp;lle Karten</translation>
    </message>
    <message>
      <source>Every card goes up as soon as it can</source>
      <translation>Jede Karte wird hochgelegt, sobald es geht</translation>
    </message>
    <message>
      <source>&amp;Auto-place</source>
      <extracomment>A heading: which cards go to the foundations by themselves.</extracomment>
      <translation>&amp;Auto-Hochlegen</translation>
    </message>
  </context>
  <context>
    <name>OptionsDialog</name>
    <message>
      <source>Play</source>
      <extracomment>A tab of All Options: how cards are played.</extracomment>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <source>View</source>
      <extracomment>A tab of All Options, with what the View menu has.</extracomment>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Look and Sound</source>
      <translation>Aussehen und Ton</translation>
    </message>
    <message>
      <source>All Options</source>
      <translation>Alle Optionen</translation>
    </message>
  </context>
  <context>
    <name>OptionsMenu</name>
    <message>
      <source>Reset the Vegas total of {total}? The deal in play stays in it.</source>
      <extracomment>{total} is a sum of money, such as -$52.</extracomment>
      <translation>Das Vegas-Konto (Stand: {total}) zurücksetzen? Die laufende Partie zählt weiter mit.</translation>
    </message>
    <message>
      <source>Reset Total</source>
      <translation>Konto zurücksetzen</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
  </context>
  <context>
    <name>Other words</name>
    <message>
      <source>autocomplete, auto solve, auto win, finish automatically</source>
      <extracomment>Not shown. What players may type into the help's search to find one subject, apart by commas. Give the words of your language, as many as you like; so too in those below.</extracomment>
      <translation>automatisch beenden, automatisch lösen, automatisch vervollständigen, Autovervollständigung</translation>
    </message>
    <message>
      <source>autoplay, auto move, auto collect</source>
      <translation>automatisch ablegen, automatische Züge, Autoplay, einsammeln</translation>
    </message>
    <message>
      <source>new game, restart, random deal</source>
      <translation>neues Spiel, Neustart, zufällige Partie, mischen</translation>
    </message>
    <message>
      <source>resign, surrender, forfeit, quit, do not ask again, confirmation</source>
      <translation>aufgeben, abbrechen, aufhören, nicht mehr fragen, Bestätigung</translation>
    </message>
    <message>
      <source>unlimited undo, take back a move</source>
      <translation>unbegrenzt rückgängig, Zug zurücknehmen, Undo</translation>
    </message>
    <message>
      <source>game number, select game, seed</source>
      <translation>Spielnummer, Spiel auswählen, Startwert</translation>
    </message>
    <message>
      <source>settings, preferences</source>
      <translation>Einstellungen, Voreinstellungen, Konfiguration</translation>
    </message>
    <message>
      <source>tap to move, click to move, single click, single tap, one tap, quick play</source>
      <translation>antippen, Einzelklick, einfacher Klick, einmal tippen, Schnellspiel</translation>
    </message>
    <message>
      <source>double click, double tap, touch screen</source>
      <translation>Doppelklick, doppelt tippen, Touchscreen, Finger</translation>
    </message>
    <message>
      <source>hotkey</source>
      <translation>Hotkey, Tastenkombination, Shortcut</translation>
    </message>
    <message>
      <source>tutorial, how to play</source>
      <translation>Tutorial, Anleitung, Einführung, wie spielt man</translation>
    </message>
    <message>
      <source>draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3</source>
      <translation>eine Karte ziehen, drei Karten ziehen, eine aufdecken, drei aufdecken</translation>
    </message>
    <message>
      <source>glossary, tableau, draw pile, home cell</source>
      <translation>Glossar, Tableau, Nachziehstapel, Stock, Fundament, Basisstapel</translation>
    </message>
    <message>
      <source>favorite, change game</source>
      <translation>Favorit, Lieblingsspiel, anderes Spiel</translation>
    </message>
    <message>
      <source>winnable deals only, solvable, winning deals, difficulty, easy, level</source>
      <translation>nur lösbare Partien, gewinnbar, Schwierigkeit, Schwierigkeitsgrad, leicht, einfach, Stufe</translation>
    </message>
    <message>
      <source>tactics, exercises, drills, Elo</source>
      <translation>Taktik, Übungen, Puzzle, Elo</translation>
    </message>
    <message>
      <source>no more moves, out of moves</source>
      <translation>keine Züge mehr, Sackgasse, festgefahren</translation>
    </message>
    <message>
      <source>teacher, blunder check, warn of mistakes</source>
      <translation>Lehrer, Fehlerprüfung, vor Fehlern warnen</translation>
    </message>
    <message>
      <source>card counting, card tracker, deck order</source>
      <translation>Karten zählen, Karten merken, Reihenfolge im Talon</translation>
    </message>
    <message>
      <source>solver, solution, cheat</source>
      <translation>Löser, Solver, Lösung, schummeln, mogeln</translation>
    </message>
    <message>
      <source>cardset, custom cards, import deck</source>
      <translation>Kartendeck, Kartenblatt, eigene Karten, Deck importieren</translation>
    </message>
    <message>
      <source>photo, custom back, own image</source>
      <translation>Foto, eigene Rückseite, eigenes Bild</translation>
    </message>
    <message>
      <source>theme, skin, background, wallpaper, card back, change deck, colorblind</source>
      <translation>Design, Thema, Skin, Hintergrund, Hintergrundbild, Rückseite, Deck wechseln, farbenblind</translation>
    </message>
    <message>
      <source>zoom, big cards, bigger cards, fullscreen, lefty</source>
      <translation>Zoom, große Karten, größere Karten, Vollbild, Linkshänder</translation>
    </message>
    <message>
      <source>dark mode, night mode, dark theme</source>
      <translation>Dunkelmodus, Nachtmodus, dunkles Design, Dark Mode</translation>
    </message>
    <message>
      <source>mute, music, sound effects</source>
      <translation>stumm, Musik, Soundeffekte, Geräusche</translation>
    </message>
    <message>
      <source>timer, stopwatch</source>
      <translation>Timer, Stoppuhr</translation>
    </message>
    <message>
      <source>stats, high score, win percentage</source>
      <translation>Statistiken, Highscore, Rekord, Gewinnquote</translation>
    </message>
    <message>
      <source>resume, autosave</source>
      <translation>fortsetzen, automatisch speichern, Spielstand</translation>
    </message>
    <message>
      <source>daily challenge, events, streak</source>
      <translation>tägliche Herausforderung, Events, Serie</translation>
    </message>
    <message>
      <source>achievement, badge, trophy, trophies</source>
      <translation>Erfolge, Errungenschaften, Abzeichen, Trophäen, Pokale</translation>
    </message>
    <message>
      <source>leaderboard</source>
      <translation>Bestenliste, Rangliste</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Link: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>Try the puzzle first. Then the coach will talk.</source>
      <translation>Versuche dich erst an der Aufgabe. Danach redet der Coach.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>Die Coach-Leiste ist offen. Tab führt zu ihren Zügen.</translation>
    </message>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>Die Coach-Leiste öffnet sich, wenn du die Aufgaben verlässt.</translation>
    </message>
  </context>
  <context>
    <name>Piles</name>
    <message>
      <source>foundation of clubs</source>
      <extracomment>The names of piles have no article. Sentences pick their forms as {pile:form}.</extracomment>
      <translation>Kreuz-Zielstapel|acc=den Kreuz-Zielstapel|wohin=auf den Kreuz-Zielstapel|wo=auf dem Kreuz-Zielstapel|woher=vom Kreuz-Zielstapel</translation>
    </message>
    <message>
      <source>foundation of diamonds</source>
      <translation>Karo-Zielstapel|acc=den Karo-Zielstapel|wohin=auf den Karo-Zielstapel|wo=auf dem Karo-Zielstapel|woher=vom Karo-Zielstapel</translation>
    </message>
    <message>
      <source>foundation of hearts</source>
      <translation>Herz-Zielstapel|acc=den Herz-Zielstapel|wohin=auf den Herz-Zielstapel|wo=auf dem Herz-Zielstapel|woher=vom Herz-Zielstapel</translation>
    </message>
    <message>
      <source>foundation of spades</source>
      <translation>Pik-Zielstapel|acc=den Pik-Zielstapel|wohin=auf den Pik-Zielstapel|wo=auf dem Pik-Zielstapel|woher=vom Pik-Zielstapel</translation>
    </message>
    <message>
      <source>stock</source>
      <extracomment>The face-down pile that cards are drawn from.</extracomment>
      <translation>Talon|acc=den Talon|wohin=auf den Talon|wo=auf dem Talon|woher=vom Talon</translation>
    </message>
    <message>
      <source>waste</source>
      <extracomment>The face-up pile that drawn cards go to.</extracomment>
      <translation>Ablage|acc=die Ablage|wohin=auf die Ablage|wo=auf der Ablage|woher=von der Ablage</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, as in La Belle Lucie.</extracomment>
      <translation>Fächer {number}|wohin=auf Fächer {number}|wo=in Fächer {number}|woher=von Fächer {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>A numbered place in a pyramid, a peak or a grid.</extracomment>
      <translation>Platz {number}|wohin=auf Platz {number}|wo=auf Platz {number}|woher=von Platz {number}</translation>
    </message>
    <message>
      <source>reserve</source>
      <extracomment>Canfield's pile of thirteen.</extracomment>
      <translation>Reserve|acc=die Reserve|wohin=auf die Reserve|wo=in der Reserve|woher=aus der Reserve</translation>
    </message>
    <message>
      <source>discard pile</source>
      <extracomment>The one pile that cards are played to in Golf, TriPeaks and Pyramid.</extracomment>
      <translation>Abwurfstapel|acc=den Abwurfstapel|wohin=auf den Abwurfstapel|wo=auf dem Abwurfstapel|woher=vom Abwurfstapel</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>fertige Farbe {number}|acc=die fertige Farbe {number}|wohin=auf die fertige Farbe {number}|wo=auf der fertigen Farbe {number}|woher=von der fertigen Farbe {number}</translation>
    </message>
    <message>
      <source>foundation at {number} o'clock</source>
      <extracomment>A pile on a clock face.</extracomment>
      <translation>Zielstapel bei {number} Uhr|acc=den Zielstapel bei {number} Uhr|wohin=auf den Zielstapel bei {number} Uhr|wo=auf dem Zielstapel bei {number} Uhr|woher=vom Zielstapel bei {number} Uhr</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>Zelle {number}|wohin=in Zelle {number}|wo=in Zelle {number}|woher=aus Zelle {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>Spalte {number}|wohin=auf Spalte {number}|wo=in Spalte {number}|woher=von Spalte {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>offene Talonkarte|acc=den Platz neben dem Talon|wohin=neben den Talon|wo=neben dem Talon|woher=vom Talon</translation>
    </message>
  </context>
  <context>
    <name>PlayMenu</name>
    <message>
      <source>&amp;Hint (Looks at Face-down Cards)</source>
      <extracomment>The Hint item, while hints come from the coach who sees every card.</extracomment>
      <translation>&amp;Tipp (sieht verdeckte Karten)</translation>
    </message>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>Spicken geht nur in einer Partie mit „1 Karte ziehen“.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
      <source>This game cannot be finished automatically yet.</source>
      <translation>Diese Partie lässt sich noch nicht automatisch fertigspielen.</translation>
    </message>
    <message>
      <source>The next card is the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Die nächste Karte ist {card:nom}.</translation>
    </message>
  </context>
  <context>
    <name>Podium</name>
    <message>
      <source>The three best wins</source>
      <translation>Die drei besten Siege</translation>
    </message>
    <message>
      <source>Still to be won</source>
      <extracomment>An empty place on the podium.</extracomment>
      <translation>Noch zu haben</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>No printer is installed.</source>
      <translation>Es ist kein Drucker eingerichtet.</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePanel</name>
    <message>
      <source>All Games</source>
      <translation>Alle Spiele</translation>
    </message>
    <message>
      <source>My Own Mistakes</source>
      <translation>Meine Fehler</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Gelöst: {solved} von {count}</translation>
    </message>
    <message>
      <source>&amp;Next Challenge</source>
      <translation>&amp;Nächste Herausforderung</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>&amp;Nächste Aufgabe</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>Ü&amp;berspringen</translation>
    </message>
    <message>
      <source>Back to Your &amp;Deal</source>
      <extracomment>"Done" leaves the puzzles.</extracomment>
      <translation>Zurück zu deiner &amp;Partie</translation>
    </message>
    <message>
      <source>&amp;Done</source>
      <translation>&amp;Fertig</translation>
    </message>
    <message>
      <source>&amp;Step On</source>
      <translation>&amp;Weiter</translation>
    </message>
    <message>
      <source>From the &amp;Start</source>
      <translation>&amp;Von vorn</translation>
    </message>
    <message>
      <source>Retr&amp;y</source>
      <translation>Noch ein&amp;mal</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>Gelöste Aufgaben</translation>
    </message>
    <message>
      <source>Puzzles to train</source>
      <translation>Aufgaben fürs Training</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>&amp;Zurück zur Analyse</translation>
    </message>
  </context>
  <context>
    <name>PuzzleWords</name>
    <message>
      <source>Puzzle of the Day</source>
      <translation>Tagesaufgabe</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Neuer Versuch</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training</translation>
    </message>
    <message>
      <source>Your rating: {rating}, up {change}</source>
      <translation>Deine Spielstärke: {rating}, plus {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}, down {change}</source>
      <translation>Deine Spielstärke: {rating}, minus {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Deine Spielstärke: {rating}</translation>
    </message>
    <message>
      <source>The habit: {habit}</source>
      <extracomment>{habit} is its title, such as "Keep cells free", as a link to its page.</extracomment>
      <translation>Die Faustregel: {habit}</translation>
    </message>
    <message>
      <source>A puzzle is practice. It costs your game nothing.</source>
      <translation>Eine Aufgabe ist eine Übung. Deiner Partie schadet sie nicht.</translation>
    </message>
    <message>
      <source>That can still be taken back, so play on.</source>
      <translation>Das lässt sich noch umkehren, spiele also weiter.</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Der Coach überlegt...</translation>
    </message>
    <message>
      <source>Find the best move</source>
      <translation>Finde den besten Zug</translation>
    </message>
    <message>
      <source>Move {number} of your {game} game broke a habit. This position turns on the same habit, and has a clearer answer.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Zug {number} deiner Partie {game} hat gegen eine Faustregel verstoßen. In dieser Stellung geht es um dieselbe Regel, und die Lösung ist klarer.</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Finde einen besseren Zug</translation>
    </message>
    <message>
      <source>In {deal}, move {number} was a mistake: {move}.</source>
      <extracomment>{deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".</extracomment>
      <translation>In {deal} war Zug {number} ein Fehler: {move}.</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a puzzle is.</extracomment>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>This game can still be won, but most moves lose it.</source>
      <translation>Diese Partie ist noch zu gewinnen, aber die meisten Züge verlieren.</translation>
    </message>
    <message>
      <source>Most moves here spoil your chances.</source>
      <translation>Die meisten Züge verderben hier deine Chancen.</translation>
    </message>
    <message>
      <source>Your answer is your first move that cannot be taken back.</source>
      <translation>Als Antwort gilt dein erster Zug, der sich nicht umkehren lässt.</translation>
    </message>
    <message>
      <source>You may draw as often as you like.</source>
      <translation>Du darfst ziehen, so oft du willst.</translation>
    </message>
    <message>
      <source>Draw with care: the next pass will turn up other cards than this one.</source>
      <translation>Ziehe mit Bedacht: Der nächste Durchgang deckt andere Karten auf als dieser.</translation>
    </message>
    <message>
      <source>Solved</source>
      <extracomment>The verdicts on a try at a puzzle.</extracomment>
      <translation>Gelöst</translation>
    </message>
    <message>
      <source>Not that one</source>
      <translation>Leider nicht</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>Die Lösung</translation>
    </message>
    <message>
      <source>That was the last one</source>
      <translation>Das war die letzte</translation>
    </message>
    <message>
      <source>No puzzle here</source>
      <translation>Hier gibt es keine Aufgabe</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Gelöst: {solved} von {count}</translation>
    </message>
    <message>
      <source>There are more puzzles in Training, in the Coach menu.</source>
      <translation>Weitere Aufgaben findest du im Menü „Coach“ unter „Training“.</translation>
    </message>
    <message>
      <source>No mistake of yours is waiting just now. Review a game, and its mistakes will come back here until you have solved them.</source>
      <translation>Gerade wartet keiner deiner Fehler. Analysiere eine Partie, dann kehren ihre Fehler hier wieder, bis du sie gelöst hast.</translation>
    </message>
    <message>
      <source>Left out, since many moves would do there: move {numbers}.</source>
      <extracomment>{numbers} is a list of one or more moves' numbers, such as "12 and 30".</extracomment>
      <translation>Ausgelassen, weil dort viele Züge gut wären: Zug {numbers}.</translation>
    </message>
  </context>
  <context>
    <name>RankedMoves</name>
    <message>
      <source>Best moves</source>
      <translation>Beste Züge</translation>
    </message>
    <message>
      <source>The chance of winning is then {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Die Gewinnchance liegt dann bei {chance}.</translation>
    </message>
  </context>
  <context>
    <name>Record errors</name>
    <message>
      <source>there are {count} cards here; give one board, of 52 cards</source>
      <translation>hier stehen {count} Karten; gib eine einzige Auslage mit 52 Karten an</translation>
    </message>
    <message>
      <source>{text} cannot be read as cards; leave only the cards on that line</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} lässt sich nicht als Karten lesen; lass in dieser Zeile nur die Karten stehen</translation>
    </message>
    <message>
      <source>only boards of FreeCell, Pyramid and TriPeaks can be read; for another game, give a record with a "pack:" line</source>
      <translation>lesbar sind nur Auslagen von FreeCell, Pyramide und TriPeaks; gib für andere Spiele ein Protokoll mit einer Zeile "pack:" an</translation>
    </message>
    <message>
      <source>this shows a game under way; give the cards as they were dealt</source>
      <translation>das zeigt eine laufende Partie; gib die Karten so an, wie sie gegeben wurden</translation>
    </message>
    <message>
      <source>this deal needs rows of {rows} cards, then the stock; it has lines of {counts}</source>
      <translation>diese Auslage braucht Reihen mit {rows} Karten, dann den Talon; sie hat Zeilen mit {counts}</translation>
    </message>
    <message>
      <source>the cells hold more cards than there are cells: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>in den Zellen liegen mehr Karten, als es Zellen gibt: {cards}</translation>
    </message>
    <message>
      <source>the cards do not lie in {columns} columns; give each column a line that starts with a colon</source>
      <translation>die Karten liegen nicht in {columns} Spalten; gib jeder Spalte eine Zeile, die mit einem Doppelpunkt beginnt</translation>
    </message>
    <message>
      <source>deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits</source>
      <translation>"deal" kann nicht {value} sein; erlaubt ist eine ganze Zahl ab 1 mit höchstens 20 Ziffern</translation>
    </message>
    <message>
      <source>deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here</source>
      <translation>Partie {value} lässt sich in diesem Spiel nicht geben; "ms"-Nummern enden hier bei 31999</translation>
    </message>
    <message>
      <source>{value} is a deal of another game</source>
      <translation>{value} ist eine Partie eines anderen Spiels</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>das ist ein formatiertes Dokument; speichere es als reinen Text</translation>
    </message>
    <message>
      <source>this is far more text than one game needs</source>
      <translation>das ist viel mehr Text, als eine Partie braucht</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Zug {number}, {move}, ist nicht erlaubt. {reason}</translation>
    </message>
    <message>
      <source>a second record starts here; keep one at a time</source>
      <translation>hier beginnt ein zweites Protokoll; es geht nur eines auf einmal</translation>
    </message>
    <message>
      <source>the record is empty</source>
      <translation>das Protokoll ist leer</translation>
    </message>
    <message>
      <source>a game record starts with the line "solonqt 1"</source>
      <translation>ein Partieprotokoll beginnt mit der Zeile "solonqt 1"</translation>
    </message>
    <message>
      <source>unknown key {key} is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>der unbekannte Schlüssel {key} wird ignoriert</translation>
    </message>
    <message>
      <source>{text} is not part of the record and is ignored</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} gehört nicht zum Protokoll und wird ignoriert</translation>
    </message>
    <message>
      <source>{text} stands among the moves; remove it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} steht zwischen den Zügen; entferne es</translation>
    </message>
    <message>
      <source>{text} has no key, such as "moves:", before it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>vor {text} fehlt ein Schlüssel wie "moves:"</translation>
    </message>
    <message>
      <source>format version {version} needs a newer SolonQt</source>
      <translation>Formatversion {version} braucht ein neueres SolonQt</translation>
    </message>
    <message>
      <source>there is no format version {version}</source>
      <translation>es gibt keine Formatversion {version}</translation>
    </message>
    <message>
      <source>{text} must come after the line "solonqt 1"</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} muss nach der Zeile "solonqt 1" stehen</translation>
    </message>
    <message>
      <source>{text} is not a card; cards look like AS, 7H, TD or 10D</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} ist keine Karte; Karten sehen so aus: AS, 7H, TD oder 10D</translation>
    </message>
    <message>
      <source>the pack lacks {missing}, and has {extra} too often</source>
      <extracomment>The placeholders are lists of cards, such as "AS, 7H".</extracomment>
      <translation>im Kartenspiel fehlt: {missing}; zu oft enthalten: {extra}</translation>
    </message>
    <message>
      <source>the pack lacks {missing}</source>
      <translation>im Kartenspiel fehlt: {missing}</translation>
    </message>
    <message>
      <source>the pack has {extra} too often</source>
      <translation>das Kartenspiel enthält {extra} zu oft</translation>
    </message>
    <message>
      <source>this game cannot start from a "position:"</source>
      <translation>dieses Spiel kann nicht mit einer "position:" beginnen</translation>
    </message>
    <message>
      <source>{text} must start with the key of a pile, and each is given once</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} muss mit der Taste eines Stapels beginnen, und jeder kommt nur einmal vor</translation>
    </message>
    <message>
      <source>the foundation with {card} does not run up in suit from its ace</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>der Zielstapel mit {card} steigt nicht in einer Farbe vom Ass auf</translation>
    </message>
    <message>
      <source>cell {cell} holds more than one card</source>
      <translation>in Zelle {cell} liegt mehr als eine Karte</translation>
    </message>
    <message>
      <source>in column {column}, no deal or move can have put {card} on {under}</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>in Spalte {column} kann {card} weder beim Geben noch durch einen Zug auf {under} gekommen sein</translation>
    </message>
    <message>
      <source>these moves need a board above them, or a title such as "FreeCell #1"</source>
      <translation>über diesen Zügen fehlt eine Auslage oder ein Titel wie "FreeCell #1"</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>die Datei lässt sich nicht lesen ({reason})</translation>
    </message>
    <message>
      <source>a record may be at most 1 MB</source>
      <translation>ein Protokoll darf höchstens 1 MB groß sein</translation>
    </message>
    <message>
      <source>a record may hold at most 50,000 moves</source>
      <translation>ein Protokoll darf höchstens 50.000 Züge enthalten</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has no "moves:" line</source>
      <translation>das Protokoll scheint abgeschnitten: Die Zeile "moves:" fehlt</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has {found} of its {count} moves</source>
      <translation>das Protokoll scheint abgeschnitten: Es enthält {found} seiner {count} Züge</translation>
    </message>
    <message>
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>dem Protokoll fehlt die Zeile "{key}:"</translation>
    </message>
    <message>
      <source>a record has "{first}:" or "{second}:", but not both</source>
      <translation>ein Protokoll hat "{first}:" oder "{second}:", aber nicht beides</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} ist doppelt angegeben, als {first} und als {second}</translation>
    </message>
    <message>
      <source>{key} cannot be {value} and is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} kann nicht {value} sein und wird ignoriert</translation>
    </message>
    <message>
      <source>some undone moves are ignored: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>einige zurückgenommene Züge werden ignoriert: {reason}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like 3a, 32 or 1h</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>Zug {number}, {text}, ist kein Zug; Züge sehen aus wie 3a, 32 oder 1h</translation>
    </message>
    <message>
      <source>game cannot be {value}; the nearest are: {games}</source>
      <translation>game kann nicht {value} sein; am ähnlichsten sind: {games}</translation>
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of: {allowed}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} kann nicht {value} sein; möglich sind: {allowed}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>Zug {number}, {text}, ist kein Zug; Züge sehen so aus: S-S, 3-5 oder 7-F</translation>
    </message>
  </context>
  <context>
    <name>Refusals</name>
    <message>
      <source>There are no cards in the stock.</source>
      <translation>Der Talon ist leer.</translation>
    </message>
    <message>
      <source>There are no cards in the waste. Draw first.</source>
      <translation>Die Ablage ist leer. Ziehe zuerst.</translation>
    </message>
    <message>
      <source>There are no cards in that column.</source>
      <translation>Diese Spalte ist leer.</translation>
    </message>
    <message>
      <source>There are no cards in that fan.</source>
      <translation>Dieser Fächer ist leer.</translation>
    </message>
    <message>
      <source>There are no cards in the reserve.</source>
      <translation>Die Reserve ist leer.</translation>
    </message>
    <message>
      <source>There are no cards on that foundation.</source>
      <translation>Dieser Zielstapel ist leer.</translation>
    </message>
    <message>
      <source>There are no passes left.</source>
      <translation>Es ist kein Durchgang mehr übrig.</translation>
    </message>
    <message>
      <source>There are no redeals left.</source>
      <translation>Du darfst nicht mehr neu auslegen.</translation>
    </message>
    <message>
      <source>That card is not next on the foundation.</source>
      <translation>Diese Karte ist auf dem Zielstapel nicht an der Reihe.</translation>
    </message>
    <message>
      <source>That card is not one above or below the discard.</source>
      <translation>Diese Karte ist nicht eins höher oder tiefer als die auf dem Abwurfstapel.</translation>
    </message>
    <message>
      <source>Only a king goes on an empty column.</source>
      <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
      <source>Colours must alternate.</source>
      <translation>Rot und Schwarz müssen sich abwechseln.</translation>
    </message>
    <message>
      <source>Suits must match.</source>
      <translation>Die Farbe muss dieselbe sein.</translation>
    </message>
    <message>
      <source>That card is out of sequence.</source>
      <translation>Der Wert dieser Karte passt dort nicht.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are.</source>
      <translation>Karten auf dem Zielstapel bleiben liegen.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>Karten auf dem Zielstapel bleiben liegen. Im Menü „Optionen“ kannst du das Zurückholen erlauben.</translation>
    </message>
    <message>
      <source>Part of a run cannot move: take the whole column or its top card.</source>
      <translation>Teilfolgen sind nicht verschiebbar: Nimm die ganze Spalte oder die oberste Karte.</translation>
    </message>
    <message>
      <source>Only one card at a time can make that move.</source>
      <translation>Dieser Zug geht nur mit einer einzelnen Karte.</translation>
    </message>
    <message>
      <source>That pile does not have that many face-up cards.</source>
      <translation>So viele offene Karten hat dieser Stapel nicht.</translation>
    </message>
    <message>
      <source>An empty fan stays empty.</source>
      <translation>Ein leerer Fächer bleibt leer.</translation>
    </message>
    <message>
      <source>Cards go only to the discard pile.</source>
      <translation>Karten dürfen nur auf den Abwurfstapel.</translation>
    </message>
    <message>
      <source>Stock cards cannot be played in this game.</source>
      <translation>In diesem Spiel lassen sich Talonkarten nicht spielen.</translation>
    </message>
    <message>
      <source>Cards cannot be put there.</source>
      <translation>Dorthin lassen sich keine Karten legen.</translation>
    </message>
    <message>
      <source>That card has nowhere to go just now.</source>
      <translation>Diese Karte passt gerade nirgends.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>Die Karte liegt schon dort.</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>Diesen Stapel gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
      <source>After F, name a suit: C, D, H or S.</source>
      <extracomment>The letters are keys, and stay: clubs, diamonds, hearts, spades.</extracomment>
      <translation>Nenne nach F eine Farbe: C (Kreuz), D (Karo), H (Herz) oder S (Pik).</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>Die Partie ist schon gewonnen.</translation>
    </message>
    <message>
      <source>This game has no stock.</source>
      <translation>Dieses Spiel hat keinen Talon.</translation>
    </message>
    <message>
      <source>That card is face down.</source>
      <translation>Diese Karte ist verdeckt.</translation>
    </message>
    <message>
      <source>That card is still covered.</source>
      <translation>Diese Karte liegt noch nicht frei.</translation>
    </message>
    <message>
      <source>There is no card in that place.</source>
      <translation>Auf diesem Platz liegt keine Karte.</translation>
    </message>
    <message>
      <source>There is no card in that cell.</source>
      <translation>In dieser Zelle liegt keine Karte.</translation>
    </message>
    <message>
      <source>That cell already holds a card.</source>
      <translation>In dieser Zelle liegt schon eine Karte.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Alle Zellen sind belegt.</translation>
    </message>
    <message>
      <source>A card cannot move from one cell to another.</source>
      <translation>Eine Karte darf nicht von einer Zelle in eine andere.</translation>
    </message>
    <message>
      <source>After C, give the number of a cell.</source>
      <extracomment>C is a key, and stays.</extracomment>
      <translation>Gib nach C die Nummer einer Zelle an.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in alternating colours.</source>
      <translation>Zusammen verschiebbar sind nur absteigende Karten, Rot und Schwarz im Wechsel.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Zusammen verschiebbar sind nur absteigende Karten einer Farbe.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in rank.</source>
      <translation>Zusammen verschiebbar sind nur lückenlos absteigende Karten.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Eine leere Spalte bleibt leer.</translation>
    </message>
    <message>
      <source>Only a card one rank below the base goes on an empty column.</source>
      <translation>In eine leere Spalte darf nur eine Karte, die eins unter dem Grundwert liegt.</translation>
    </message>
    <message>
      <source>Cards are not built on each other in this game.</source>
      <translation>In diesem Spiel werden Karten nicht aneinander angelegt.</translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>Die Folge ist zu lang für die freien Zellen und Spalten: Nur %n Karte kann dorthin.</numerusform>
        <numerusform>Die Folge ist zu lang für die freien Zellen und Spalten: Nur %n Karten können dorthin.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells: only %n can move.</source>
      <translation>
        <numerusform>Die Folge ist zu lang für die freien Zellen: Nur %n Karte kann umziehen.</numerusform>
        <numerusform>Die Folge ist zu lang für die freien Zellen: Nur %n Karten können umziehen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Those two cards do not add up to 13.</source>
      <translation>Diese beiden Karten ergeben nicht 13.</translation>
    </message>
    <message>
      <source>Only a king leaves alone. Pair this card with one that makes 13.</source>
      <translation>Nur ein König geht allein. Kombiniere diese Karte so, dass es 13 ergibt.</translation>
    </message>
    <message>
      <source>No other column shows a higher card of that suit.</source>
      <translation>Keine andere Spalte zeigt eine höhere Karte dieser Farbe.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Eine Farbe verschwindet von selbst, sobald sie vom König bis zum Ass reicht.</translation>
    </message>
    <message>
      <source>The top row starts with fours, the second with threes and the third with twos.</source>
      <translation>Die oberste Reihe beginnt mit Vieren, die zweite mit Dreien und die dritte mit Zweien.</translation>
    </message>
    <message>
      <source>That place takes the card three ranks higher in the same suit.</source>
      <translation>Auf diesen Platz gehört die um drei höhere Karte derselben Farbe.</translation>
    </message>
    <message>
      <source>The card there is out of place, so nothing can be built on it.</source>
      <translation>Die Karte dort liegt falsch, darum lässt sich nichts auf sie legen.</translation>
    </message>
    <message>
      <source>That place is complete.</source>
      <translation>Dieser Platz ist fertig.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when it is empty.</source>
      <translation>Ein Platz der untersten Reihe nimmt nur eine Karte auf, wenn er leer ist.</translation>
    </message>
    <message>
      <source>Only aces go to the discard pile.</source>
      <translation>Auf den Abwurfstapel kommen nur Asse.</translation>
    </message>
    <message>
      <source>A card can move only to a gap.</source>
      <translation>Eine Karte kann nur in eine Lücke ziehen.</translation>
    </message>
    <message>
      <source>Only a two goes at the start of a row.</source>
      <translation>An den Anfang einer Reihe darf nur eine Zwei.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>In eine Lücke hinter einem König oder einer Lücke passt nichts.</translation>
    </message>
    <message>
      <source>That gap takes the card that follows its left neighbour in suit.</source>
      <translation>In diese Lücke gehört die Karte, die in derselben Farbe auf die linke Nachbarkarte folgt.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Lege in jede Spalte eine Karte, bevor du eine neue Reihe gibst.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Diese Partie hat für alle dieselben Regeln.</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
      <source>No card can move. Click the stock or press D to redeal.</source>
      <extracomment>D is a key, and stays.</extracomment>
      <translation>Keine Karte kann ziehen. Klicke auf den Talon oder drücke D, um neu auszulegen.</translation>
    </message>
    <message>
      <source>Your {game} game is waiting: {key} returns to it.</source>
      <extracomment>{game} is such as "Klondike", and {key} is "Ctrl+B".</extracomment>
      <translation>Deine Partie {game} wartet: Mit {key} kehrst du zu ihr zurück.</translation>
    </message>
    <message>
      <source>This game is won. Press F2 to deal another.</source>
      <translation>Diese Partie ist gewonnen. Mit F2 beginnt eine neue.</translation>
    </message>
    <message>
      <source>This game is over. You can play on, but it no longer counts.</source>
      <translation>Diese Partie ist vorbei. Du kannst weiterspielen, aber sie zählt nicht mehr.</translation>
    </message>
    <message>
      <source>This is practice: it gives no result and no secret word.</source>
      <translation>Das ist eine Übung: Sie bringt kein Ergebnis und kein Geheimwort.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}. It is your best.</source>
      <translation>Die Runde ist vorbei: {total} bei Par {par}. Das ist deine beste.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Die Runde ist vorbei: {total} bei Par {par}.</translation>
    </message>
    <message>
      <source>The rest of this game can play itself.</source>
      <translation>Der Rest dieser Partie lässt sich automatisch fertigspielen.</translation>
    </message>
  </context>
  <context>
    <name>Report Card errors</name>
    <message>
      <source>it has no record of the moves</source>
      <translation>das Protokoll der Züge fehlt</translation>
    </message>
    <message>
      <source>it has no date that can be read</source>
      <translation>ein lesbares Datum fehlt</translation>
    </message>
    <message>
      <source>its record does not replay: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>das Protokoll lässt sich nicht nachspielen: {reason}</translation>
    </message>
    <message>
      <source>its moves do not win the game</source>
      <translation>die Züge gewinnen die Partie nicht</translation>
    </message>
    <message>
      <source>the coach finished the game</source>
      <translation>der Coach hat die Partie zu Ende gespielt</translation>
    </message>
    <message>
      <source>it was a practice game</source>
      <translation>es war eine Übungspartie</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>die Datei lässt sich nicht lesen ({reason})</translation>
    </message>
    <message>
      <source>a Report Card may be at most 8 MB</source>
      <translation>ein Zeugnis darf höchstens 8 MB groß sein</translation>
    </message>
    <message>
      <source>the Report Card has no name on it</source>
      <translation>auf dem Zeugnis steht kein Name</translation>
    </message>
    <message>
      <source>the Report Card holds no wins</source>
      <translation>das Zeugnis enthält keine Siege</translation>
    </message>
    <message>
      <source>a Report Card may hold at most 5,000 wins</source>
      <translation>ein Zeugnis darf höchstens 5.000 Siege enthalten</translation>
    </message>
    <message>
      <source>a PDF holds no moves; ask for the file from Save to Send</source>
      <translation>ein PDF enthält keine Züge; bitte um die Datei aus „Zum Senden speichern“</translation>
    </message>
    <message>
      <source>the Report Card is damaged or cut short; ask for it again</source>
      <translation>das Zeugnis ist beschädigt oder unvollständig; lass es dir noch einmal schicken</translation>
    </message>
    <message>
      <source>this is not a Report Card file</source>
      <translation>das ist keine Zeugnisdatei</translation>
    </message>
    <message>
      <source>the file holds more than one Report Card</source>
      <translation>die Datei enthält mehr als ein Zeugnis</translation>
    </message>
    <message>
      <source>this Report Card needs a newer SolonQt</source>
      <translation>dieses Zeugnis braucht ein neueres SolonQt</translation>
    </message>
  </context>
  <context>
    <name>ReportCardDialog</name>
    <message>
      <source>Report Card</source>
      <translation>Zeugnis</translation>
    </message>
    <message numerus="yes">
      <source>Print &amp;all %n page(s)</source>
      <translation>
        <numerusform>%n Seite &amp;ausdrucken</numerusform>
        <numerusform>&amp;Alle %n Seiten drucken</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>Das Zeugnis konnte nicht gedruckt werden.</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Als PDF speichern</translation>
    </message>
    <message>
      <source>PDF files (*.pdf)</source>
      <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
      <source>Type your name first: the Hall of Fame lists it.</source>
      <translation>Gib zuerst deinen Namen ein: Er erscheint in der Ruhmeshalle.</translation>
    </message>
    <message>
      <source>Save to Send</source>
      <translation>Zum Senden speichern</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Zeugnisse (*{suffix})</translation>
    </message>
    <message>
      <source>Send {file} to whoever keeps the Hall of Fame. They take it in there with Import Report Cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Schicke {file} an die Person, die die Ruhmeshalle führt. Sie nimmt es dort mit „Zeugnisse importieren“ auf.</translation>
    </message>
    <message>
      <source>It holds your best wins. Lesser ones that did not fit: {count}.</source>
      <translation>Es enthält deine besten Siege. Schwächere, die nicht hineinpassten: {count}.</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>Dein &amp;Name:</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Add pages that list every secret word, on paper and in the PDF</source>
      <translation>Seiten mit allen Geheimwörtern anfügen, auf Papier und im PDF</translation>
    </message>
    <message>
      <source>&amp;Card</source>
      <extracomment>A tab: the Report Card itself.</extracomment>
      <translation>&amp;Zeugnis</translation>
    </message>
    <message>
      <source>&amp;Words and Wins</source>
      <translation>&amp;Wörter und Siege</translation>
    </message>
    <message>
      <source>Secret words and the wins that earned them</source>
      <translation>Geheimwörter und die Siege, für die es sie gab</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Drucken...</translation>
    </message>
    <message>
      <source>Save as P&amp;DF...</source>
      <translation>Als &amp;PDF speichern...</translation>
    </message>
    <message>
      <source>&amp;Save to Send...</source>
      <translation>Zum &amp;Senden speichern...</translation>
    </message>
    <message>
      <source>Save a file that another player's Hall of Fame can take in</source>
      <translation>Eine Datei speichern, die andere in ihre Ruhmeshalle aufnehmen können</translation>
    </message>
  </context>
  <context>
    <name>Revealed</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Alles, was sich daraus lesen ließ, ist erhalten geblieben.</translation>
    </message>
  </context>
  <context>
    <name>Review</name>
    <message>
      <source>Inaccuracy</source>
      <extracomment>The three marks of a chess review, from the mildest.</extracomment>
      <translation>Ungenauigkeit</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Patzer</translation>
    </message>
    <message>
      <source>This move lost the game.</source>
      <translation>Dieser Zug hat die Partie gekostet.</translation>
    </message>
    <message>
      <source>This move lost the game, but that could not have been known.</source>
      <translation>Dieser Zug hat die Partie gekostet, aber das war nicht zu ahnen.</translation>
    </message>
    <message>
      <source>No move has been made yet.</source>
      <translation>Es wurde noch kein Zug gemacht.</translation>
    </message>
    <message>
      <source>You decided nothing, and stopping here gives up your chances.</source>
      <translation>Du hast nichts entschieden, und wenn du hier aufhörst, verschenkst du deine Chancen.</translation>
    </message>
    <message>
      <source>No one move was a clear mistake, but small slips added up.</source>
      <translation>Kein einzelner Zug war ein klarer Fehler, aber Kleinigkeiten haben sich summiert.</translation>
    </message>
    <message>
      <source>You won, though move {worst} put the game at risk.</source>
      <extracomment>{worst} and {losing} are the numbers of moves.</extracomment>
      <translation>Du hast gewonnen, obwohl Zug {worst} die Partie gefährdet hat.</translation>
    </message>
    <message>
      <source>You played well, and won.</source>
      <translation>Du hast gut gespielt und gewonnen.</translation>
    </message>
    <message>
      <source>This deal could not be won, but there is something to learn at move {worst}.</source>
      <translation>Diese Partie war nicht zu gewinnen, aber aus Zug {worst} lässt sich etwas lernen.</translation>
    </message>
    <message>
      <source>You played well; this deal could not be won.</source>
      <translation>Du hast gut gespielt; diese Partie war nicht zu gewinnen.</translation>
    </message>
    <message>
      <source>This deal could not be won.</source>
      <translation>Diese Partie war nicht zu gewinnen.</translation>
    </message>
    <message>
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Diese Partie ist noch zu gewinnen, obwohl Zug {worst} sie gefährdet hat.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but this game can still be won: play on.</source>
      <translation>Deine Entscheidungen waren gut, aber diese Partie ist noch zu gewinnen: Spiele weiter.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, and there was a better one.</source>
      <translation>Zug {losing} hat die Partie gekostet, und es gab einen besseren.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game by bad luck; the one to learn from is move {worst}.</source>
      <translation>Zug {losing} hat durch Pech die Partie gekostet; lernen kannst du aus Zug {worst}.</translation>
    </message>
    <message>
      <source>You played well; move {losing} lost the game, but you could not have known.</source>
      <translation>Du hast gut gespielt; Zug {losing} hat die Partie gekostet, aber das konntest du nicht wissen.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, but you could not have known.</source>
      <translation>Zug {losing} hat die Partie gekostet, aber das konntest du nicht wissen.</translation>
    </message>
    <message>
      <source>Move {worst} cost you the most.</source>
      <translation>Zug {worst} hat dich am meisten gekostet.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but stopping here gives up your chances.</source>
      <translation>Deine Entscheidungen waren gut, aber wenn du hier aufhörst, verschenkst du deine Chancen.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>Der Coach findet in deinem Spiel keinen Fehler.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Besserer Zug</translation>
    </message>
    <message>
      <source>Well found</source>
      <extracomment>A heading over a hard decision that the player got right.</extracomment>
      <translation>Gut gesehen</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and other cards that matter in yellow.</source>
      <translation>Dein Zug ist blau umrandet, andere wichtige Karten gelb.</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and the better one in orange.</source>
      <translation>Dein Zug ist blau umrandet, der bessere orange.</translation>
    </message>
    <message>
      <source>Your moves are judged only on the cards that you had seen.</source>
      <translation>Deine Züge werden nur nach den Karten beurteilt, die du gesehen hattest.</translation>
    </message>
    <message>
      <source>Here the graph only shows how your chances rose and fell.</source>
      <translation>Hier zeigt die Kurve nur, wie deine Chancen stiegen und fielen.</translation>
    </message>
    <message>
      <source>It made a win less likely.</source>
      <translation>Das hat einen Sieg weniger wahrscheinlich gemacht.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>Damit war ein sicherer Sieg verschenkt.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Das hat etwa %n Prozentpunkt deiner Gewinnchance gekostet.</numerusform>
        <numerusform>Das hat etwa %n Prozentpunkte deiner Gewinnchance gekostet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Good luck</source>
      <extracomment>A heading: the player was lucky. It is not a wish.</extracomment>
      <translation>Glück</translation>
    </message>
    <message>
      <source>What turned up made a win more likely.</source>
      <translation>Was aufgedeckt wurde, hat einen Sieg wahrscheinlicher gemacht.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up added about %n point(s) to your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Was aufgedeckt wurde, hat deine Chance um etwa %n Prozentpunkt erhöht.</numerusform>
        <numerusform>Was aufgedeckt wurde, hat deine Chance um etwa %n Prozentpunkte erhöht.</numerusform>
      </translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Pech</translation>
    </message>
    <message>
      <source>What turned up made a win less likely.</source>
      <translation>Was aufgedeckt wurde, hat einen Sieg weniger wahrscheinlich gemacht.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up took about %n point(s) off your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Was aufgedeckt wurde, hat deine Chance um etwa %n Prozentpunkt gesenkt.</numerusform>
        <numerusform>Was aufgedeckt wurde, hat deine Chance um etwa %n Prozentpunkte gesenkt.</numerusform>
      </translation>
    </message>
    <message>
      <source>After this move, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Nach diesem Zug lag die Gewinnchance bei etwa {chance}.</translation>
    </message>
    <message>
      <source>At the start, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Zu Beginn lag die Gewinnchance bei etwa {chance}.</translation>
    </message>
    <message>
      <source>Seeing every card</source>
      <extracomment>A heading over what the coach who sees every card has found.</extracomment>
      <translation>Alle Karten bekannt</translation>
    </message>
    <message>
      <source>With the best play</source>
      <extracomment>The same heading, in a game that hides no card.</extracomment>
      <translation>Bei bestem Spiel</translation>
    </message>
    <message>
      <source>Winning move</source>
      <extracomment>A heading over the move that would have won.</extracomment>
      <translation>Gewinnzug</translation>
    </message>
    <message>
      <source>With every card seen, the game could still be won.</source>
      <translation>Mit Kenntnis aller Karten war die Partie noch zu gewinnen.</translation>
    </message>
    <message>
      <source>With every card seen, this deal could be won.</source>
      <translation>Mit Kenntnis aller Karten war diese Partie zu gewinnen.</translation>
    </message>
    <message>
      <source>Even with every card seen, this deal could not be won.</source>
      <translation>Selbst mit Kenntnis aller Karten war diese Partie nicht zu gewinnen.</translation>
    </message>
    <message>
      <source>Even with every card seen, the game could no longer be won.</source>
      <translation>Selbst mit Kenntnis aller Karten war die Partie nicht mehr zu gewinnen.</translation>
    </message>
    <message>
      <source>The game could still be won.</source>
      <translation>Die Partie war noch zu gewinnen.</translation>
    </message>
    <message>
      <source>This deal could be won.</source>
      <translation>Diese Partie war zu gewinnen.</translation>
    </message>
    <message>
      <source>The game could no longer be won.</source>
      <translation>Die Partie war nicht mehr zu gewinnen.</translation>
    </message>
    <message>
      <source>There is no accuracy, since no choice of yours had a win at stake.</source>
      <translation>Es gibt keinen Genauigkeitswert, denn bei keiner deiner Entscheidungen stand ein Sieg auf dem Spiel.</translation>
    </message>
    <message>
      <source>No accuracy</source>
      <extracomment>A heading, in a game that had no decision to judge.</extracomment>
      <translation>Nicht bewertet</translation>
    </message>
    <message>
      <source>Accuracy is how well your decisions kept your chances. Forced moves and luck do not count.</source>
      <translation>Die Genauigkeit zeigt, wie gut deine Entscheidungen deine Chancen gewahrt haben. Erzwungene Züge und Zufall zählen nicht.</translation>
    </message>
    <message>
      <source>If you gave up now, it would be {accuracy}.</source>
      <extracomment>"It" is the accuracy. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Würdest du jetzt aufgeben, läge sie bei {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy so far</source>
      <extracomment>A heading, in a game that has not ended.</extracomment>
      <translation>Genauigkeit bisher</translation>
    </message>
    <message>
      <source>Giving up a game that still had chances counts as a decision.</source>
      <translation>Eine Partie aufzugeben, die noch Chancen bot, zählt als Entscheidung.</translation>
    </message>
    <message>
      <source>Without that, your accuracy was {accuracy}.</source>
      <extracomment>"That" is giving up. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Ohne das Aufgeben lag deine Genauigkeit bei {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy, with giving up</source>
      <extracomment>A heading: the figure counts giving up as a decision. Keep it short.</extracomment>
      <translation>Genauigkeit samt Aufgeben</translation>
    </message>
    <message>
      <source>Your choices</source>
      <translation>Deine Züge</translation>
    </message>
    <message>
      <source>Luck</source>
      <extracomment>The luck of the cards that turned up.</extracomment>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Winnable</source>
      <extracomment>These three say whether the game could be won from a position.</extracomment>
      <translation>Lösbar</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Unklar</translation>
    </message>
    <message>
      <source>Inaccuracies: {count}</source>
      <extracomment>The three marks of a review, from the least costly to the most, as in chess.</extracomment>
      <translation>Ungenauigkeiten: {count}</translation>
    </message>
    <message>
      <source>Mistakes: {count}</source>
      <translation>Fehler: {count}</translation>
    </message>
    <message>
      <source>Blunders: {count}</source>
      <translation>Patzer: {count}</translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message>
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Review of {deal}</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Analyse von {deal}</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Der Coach überlegt...</translation>
    </message>
    <message>
      <source>Legend</source>
      <extracomment>What the colours of the graph mean. A screen reader reads out any longer name unasked.</extracomment>
      <translation>Legende</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
      <source>Notes</source>
      <extracomment>The comments of the coach on one move.</extracomment>
      <translation>Anmerkungen</translation>
    </message>
    <message>
      <source>&amp;Your Line</source>
      <extracomment>The moves that the player made.</extracomment>
      <translation>&amp;Dein Weg</translation>
    </message>
    <message>
      <source>Step through your moves on the table</source>
      <translation>Deine Züge auf dem Tisch einzeln durchgehen</translation>
    </message>
    <message>
      <source>Step through the other moves on the table</source>
      <translation>Die anderen Züge auf dem Tisch einzeln durchgehen</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Go to the deal</source>
      <translation>Zur Ausgangsstellung</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Einen Zug zurück</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Einen Zug vor</translation>
    </message>
    <message>
      <source>Go to the last move</source>
      <translation>Zum letzten Zug</translation>
    </message>
    <message>
      <source>&amp;Next Mistake</source>
      <translation>&amp;Nächster Fehler</translation>
    </message>
    <message>
      <source>&amp;Play Through</source>
      <extracomment>Runs through the moves by itself, like a film.</extracomment>
      <translation>&amp;Abspielen</translation>
    </message>
    <message>
      <source>&amp;Winning Line</source>
      <extracomment>The moves that would have won.</extracomment>
      <translation>&amp;Gewinnweg</translation>
    </message>
    <message>
      <source>Watch the coach win, from the last position where it could</source>
      <translation>Zusehen, wie der Coach aus der letzten lösbaren Stellung gewinnt</translation>
    </message>
    <message>
      <source>&amp;Try Again</source>
      <translation>Neuer &amp;Versuch</translation>
    </message>
    <message>
      <source>Look for the better moves yourself, as puzzles on the table</source>
      <translation>Die besseren Züge selbst suchen, als Aufgaben auf dem Tisch</translation>
    </message>
    <message>
      <source>Play From &amp;Here</source>
      <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
      <source>Go on from this position, as practice</source>
      <translation>Aus dieser Stellung weiterspielen, als Übung</translation>
    </message>
  </context>
  <context>
    <name>Rules</name>
    <message>
      <source>The ace of spades starts the discard pile, in the middle.</source>
      <translation>Das Pik-Ass eröffnet den Abwurfstapel in der Mitte.</translation>
    </message>
    <message>
      <source>Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.</source>
      <translation>Zwölf Karten, von einer Zwei bis zu einem König, eröffnen die Zielstapel, im Uhrzeigersinn ab fünf Uhr.</translation>
    </message>
    <message>
      <source>A king goes on an ace.</source>
      <translation>Ein König darf auf ein Ass.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher, of any suit.</source>
      <translation>Eine Karte kommt auf die nächsthöhere, gleich welcher Farbe.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the other colour.</source>
      <translation>Eine Karte kommt auf die nächsthöhere, Rot und Schwarz im Wechsel.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the same suit.</source>
      <translation>Eine Karte kommt auf die nächsthöhere derselben Farbe (Herz auf Herz usw.).</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher or lower and of the same suit.</source>
      <translation>Eine Karte kommt auf die nächsthöhere oder nächstniedrigere derselben Farbe (Herz auf Herz usw.).</translation>
    </message>
    <message>
      <source>Only the top card of a pile moves, one card at a time.</source>
      <translation>Nur die oberste Karte eines Stapels darf umziehen, immer eine auf einmal.</translation>
    </message>
    <message>
      <source>Cards that are built on each other make a run, and any part of it moves as one.</source>
      <translation>Passend angelegte Karten bilden eine Folge, und jeder Teil davon zieht als Ganzes um.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Zusammen verschiebbar sind nur absteigende Karten einer Farbe.</translation>
    </message>
    <message>
      <source>Cards that are built on each other move as one run, of at most one card more than there are empty cells.</source>
      <translation>Passend angelegte Karten ziehen als Folge um, mit höchstens einer Karte mehr, als Zellen frei sind.</translation>
    </message>
    <message>
      <source>Each empty column doubles the number of cards that can move together, unless they go there.</source>
      <translation>Jede leere Spalte verdoppelt die Zahl der Karten, die zusammen umziehen können, außer sie ist selbst das Ziel.</translation>
    </message>
    <message>
      <source>Any face-up card can move, and takes along all the cards on it, in any order.</source>
      <translation>Jede offene Karte darf umziehen und nimmt alle Karten auf ihr mit, gleich in welcher Reihenfolge.</translation>
    </message>
    <message>
      <source>Either a whole column moves, or just its top card.</source>
      <translation>Es zieht entweder eine ganze Spalte um oder nur ihre oberste Karte.</translation>
    </message>
    <message>
      <source>An empty column takes anything that can move.</source>
      <translation>In eine leere Spalte darf alles, was sich bewegen lässt.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with any cards that move with it.</source>
      <translation>In eine leere Spalte darf nur ein König, samt den Karten, die mit ihm umziehen.</translation>
    </message>
    <message>
      <source>An empty column takes only a card one rank below the base, with any cards that move with it.</source>
      <translation>In eine leere Spalte darf nur eine Karte, die eins unter dem Grundwert liegt, samt den Karten, die mit ihr umziehen.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Eine leere Spalte bleibt leer.</translation>
    </message>
    <message>
      <source>No card can be moved to an empty fan.</source>
      <translation>Auf einen leeren Fächer darf keine Karte gelegt werden.</translation>
    </message>
    <message>
      <source>One card starts a foundation, and its rank is the base.</source>
      <translation>Eine Karte eröffnet einen Zielstapel, und ihr Wert ist der Grundwert.</translation>
    </message>
    <message>
      <source>The rank of the card at the bottom of column 1 is the base. The other three cards of that rank start foundations.</source>
      <translation>Die Karte, die in Spalte 1 zuunterst liegt, bestimmt den Grundwert. Die drei anderen Karten dieses Werts eröffnen Zielstapel.</translation>
    </message>
    <message>
      <source>The kings are moved to the bottom of their columns.</source>
      <translation>Die Könige kommen in ihren Spalten zuunterst.</translation>
    </message>
    <message>
      <source>The aces are then taken away, and leave four gaps.</source>
      <translation>Dann werden die Asse entfernt und hinterlassen vier Lücken.</translation>
    </message>
    <message>
      <source>The aces start the foundations.</source>
      <translation>Die Asse eröffnen die Zielstapel.</translation>
    </message>
    <message>
      <source>One card starts the discard pile.</source>
      <translation>Eine Karte eröffnet den Abwurfstapel.</translation>
    </message>
    <message numerus="yes">
      <source>The game is played with %n pack(s) of 52 cards.</source>
      <translation>
        <numerusform>Gespielt wird mit %n Kartenspiel zu 52 Karten.</numerusform>
        <numerusform>Gespielt wird mit %n Kartenspielen zu je 52 Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of the cards (is/are) face down.</source>
      <translation>
        <numerusform>%n der Karten liegt verdeckt.</numerusform>
        <numerusform>%n der Karten liegen verdeckt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) (is/are) dealt to the cells.</source>
      <translation>
        <numerusform>%n Karte kommt in die Zellen.</numerusform>
        <numerusform>%n Karten kommen in die Zellen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The reserve holds %n card(s).</source>
      <translation>
        <numerusform>Die Reserve enthält %n Karte.</numerusform>
        <numerusform>Die Reserve enthält %n Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The stock holds the other %n card(s).</source>
      <translation>
        <numerusform>Der Talon enthält %n übrige Karte.</numerusform>
        <numerusform>Der Talon enthält die übrigen %n Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>One card is dealt to each of %n place(s).</source>
      <translation>
        <numerusform>Auf %n Platz kommt eine Karte.</numerusform>
        <numerusform>Auf %n Plätze kommt je eine Karte.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans of %n card(s) each.</source>
      <translation>
        <numerusform>Es gibt {piles} Fächer mit je %n Karte.</numerusform>
        <numerusform>Es gibt {piles} Fächer mit je %n Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns of %n card(s) each.</source>
      <translation>
        <numerusform>Es gibt {piles} Spalten mit je %n Karte.</numerusform>
        <numerusform>Es gibt {piles} Spalten mit je %n Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans, with %n card(s) in all.</source>
      <translation>
        <numerusform>Es gibt {piles} Fächer mit insgesamt %n Karte.</numerusform>
        <numerusform>Es gibt {piles} Fächer mit insgesamt %n Karten.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns, with %n card(s) in all.</source>
      <translation>
        <numerusform>Es gibt {piles} Spalten mit insgesamt %n Karte.</numerusform>
        <numerusform>Es gibt {piles} Spalten mit insgesamt %n Karten.</numerusform>
      </translation>
    </message>
    <message>
      <source>Clear away all the cards that were laid out.</source>
      <translation>Räume alle ausgelegten Karten ab.</translation>
    </message>
    <message>
      <source>A card goes on the discard pile if it is one rank above or below the card there, in any suit.</source>
      <translation>Eine Karte darf auf den Abwurfstapel, wenn sie eins höher oder tiefer ist als die Karte dort, gleich welcher Farbe.</translation>
    </message>
    <message>
      <source>King and ace are not neighbours.</source>
      <translation>König und Ass sind keine Nachbarn.</translation>
    </message>
    <message>
      <source>King and ace are neighbours.</source>
      <translation>König und Ass sind Nachbarn.</translation>
    </message>
    <message>
      <source>Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.</source>
      <translation>Zwei Karten gehen zusammen, wenn sie 13 ergeben. Ein Ass zählt 1, ein Bube 11 und eine Dame 12.</translation>
    </message>
    <message>
      <source>A king leaves alone.</source>
      <translation>Ein König geht allein.</translation>
    </message>
    <message>
      <source>Discard every card but the aces, and leave one ace in each column.</source>
      <translation>Wirf alle Karten außer den Assen ab, sodass in jeder Spalte ein Ass liegt.</translation>
    </message>
    <message>
      <source>A top card is discarded if another column shows a higher card of the same suit. Aces are the highest.</source>
      <translation>Eine oberste Karte wird abgeworfen, wenn eine andere Spalte eine höhere derselben Farbe zeigt. Asse sind am höchsten.</translation>
    </message>
    <message>
      <source>Move every card to the foundations.</source>
      <translation>Bringe alle Karten auf die Zielstapel.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>Jeder Zielstapel wird in einer Farbe vom Ass bis zum König aufgebaut.</translation>
    </message>
    <message>
      <source>An ace goes to a foundation as soon as it is dealt.</source>
      <translation>Ein Ass kommt auf einen Zielstapel, sobald es gegeben wird.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit from the base, and an ace follows a king.</source>
      <translation>Jeder Zielstapel wird in einer Farbe vom Grundwert an aufgebaut, und auf den König folgt das Ass.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit until it shows its hour: a jack at 11 and a queen at 12. An ace follows a king.</source>
      <translation>Jeder Zielstapel wird in einer Farbe aufgebaut, bis er seine Stunde zeigt: bei 11 einen Buben, bei 12 eine Dame. Auf den König folgt das Ass.</translation>
    </message>
    <message>
      <source>Put each suit in order in a column, from king down to ace.</source>
      <translation>Ordne jede Farbe in einer Spalte, vom König bis hinunter zum Ass.</translation>
    </message>
    <message>
      <source>A run of one suit from king down to ace leaves the table by itself.</source>
      <translation>Eine Folge einer Farbe vom König bis zum Ass verlässt den Tisch von selbst.</translation>
    </message>
    <message>
      <source>A place that starts with the right rank is built up in its suit, three ranks at a time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.</source>
      <translation>Ein Platz, der mit dem richtigen Wert beginnt, wird in seiner Farbe in Dreierschritten aufgebaut: 4, 7, 10, König; oder 3, 6, 9, Dame; oder 2, 5, 8, Bube.</translation>
    </message>
    <message>
      <source>An empty place takes a four in the top row, a three in the second and a two in the third.</source>
      <translation>Auf einen leeren Platz kommt in der obersten Reihe eine Vier, in der zweiten eine Drei und in der dritten eine Zwei.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when empty, and then any card.</source>
      <translation>Ein Platz der untersten Reihe nimmt nur eine Karte auf, wenn er leer ist, dann aber jede.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each place of the bottom row.</source>
      <translation>Ein Klick auf den Talon gibt eine Karte auf jeden Platz der untersten Reihe.</translation>
    </message>
    <message>
      <source>While the stock lasts, it fills an emptied place of the bottom row at once.</source>
      <translation>Solange der Talon reicht, füllt er einen geleerten Platz der untersten Reihe sofort.</translation>
    </message>
    <message>
      <source>Build every place of the top three rows up to a picture, and discard the aces.</source>
      <translation>Baue jeden Platz der oberen drei Reihen bis zu einem Bild auf, und wirf die Asse ab.</translation>
    </message>
    <message>
      <source>An ace goes to the discard pile.</source>
      <translation>Ein Ass kommt auf den Abwurfstapel.</translation>
    </message>
    <message>
      <source>A gap takes the card that is one rank above its left neighbour, in that suit.</source>
      <translation>In eine Lücke passt die Karte, die eins höher ist als die linke Nachbarkarte und dieselbe Farbe hat.</translation>
    </message>
    <message>
      <source>A gap at the start of a row takes any two.</source>
      <translation>In eine Lücke am Anfang einer Reihe passt jede Zwei.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>In eine Lücke hinter einem König oder einer Lücke passt nichts.</translation>
    </message>
    <message>
      <source>A redeal shuffles the cards that are not settled and deals them again, with a gap after the settled cards of each row.</source>
      <translation>Beim neuen Auslegen werden die nicht eingeordneten Karten gemischt und wieder verteilt, mit einer Lücke hinter den eingeordneten Karten jeder Reihe.</translation>
    </message>
    <message>
      <source>Arrange each row in one suit, from the two up to the king.</source>
      <translation>Ordne jede Reihe in einer Farbe, von der Zwei bis zum König.</translation>
    </message>
    <message>
      <source>A two at the start of a row is settled, and so are the cards that follow it in order.</source>
      <translation>Eine Zwei am Anfang einer Reihe ist eingeordnet, ebenso die Karten, die ihr der Reihe nach folgen.</translation>
    </message>
    <message numerus="yes">
      <source>Each of the %n cell(s) holds one card, which can go to a column or a foundation.</source>
      <translation>
        <numerusform>%n Zelle fasst eine Karte, die auf eine Spalte oder einen Zielstapel darf.</numerusform>
        <numerusform>Jede der %n Zellen fasst eine Karte, die auf eine Spalte oder einen Zielstapel darf.</numerusform>
      </translation>
    </message>
    <message>
      <source>A card is in play once no card covers it.</source>
      <translation>Eine Karte ist spielbar, sobald keine andere sie bedeckt.</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered.</source>
      <translation>Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.</translation>
    </message>
    <message>
      <source>A foundation card can come back to a column.</source>
      <translation>Eine Karte darf vom Zielstapel zurück auf eine Spalte.</translation>
    </message>
    <message>
      <source>A click on the stock redeals, as often as you like.</source>
      <translation>Ein Klick auf den Talon legt neu aus, so oft du willst.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock redeals, at most %n time(s).</source>
      <translation>
        <numerusform>Ein Klick auf den Talon legt neu aus, höchstens %n-mal.</numerusform>
        <numerusform>Ein Klick auf den Talon legt neu aus, höchstens %n-mal.</numerusform>
      </translation>
    </message>
    <message>
      <source>A redeal shuffles all cards but those on the foundations, and deals fans of three.</source>
      <translation>Beim neuen Auslegen werden alle Karten außer denen der Zielstapel gemischt und in Dreierfächern verteilt.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It stacks the columns with the first on top, and lays the cards out again in fours, in the order in which they lie.</source>
      <translation>Beim neuen Auslegen wird nicht gemischt. Die Spalten werden gestapelt, die erste zuoberst, und die Karten in ihrer Reihenfolge wieder zu je vier ausgelegt.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It picks up each column from its top card down, starting with column 1, and deals the cards in that order and in the opening pattern.</source>
      <translation>Beim neuen Auslegen wird nicht gemischt. Jede Spalte wird von der obersten Karte an aufgenommen, Spalte 1 zuerst, und die Karten werden in dieser Reihenfolge im Anfangsmuster verteilt.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock turns %n card(s) onto the waste.</source>
      <translation>
        <numerusform>Ein Klick auf den Talon deckt %n Karte auf die Ablage auf.</numerusform>
        <numerusform>Ein Klick auf den Talon deckt %n Karten auf die Ablage auf.</numerusform>
      </translation>
    </message>
    <message>
      <source>The top card of the waste can be played.</source>
      <translation>Die oberste Karte der Ablage ist spielbar.</translation>
    </message>
    <message>
      <source>You go through the stock only once.</source>
      <translation>Du gehst den Talon nur einmal durch.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the empty stock turns the waste over, for %n pass(es) in all.</source>
      <translation>
        <numerusform>Ein Klick auf den leeren Talon dreht die Ablage um; insgesamt gibt es %n Durchgang.</numerusform>
        <numerusform>Ein Klick auf den leeren Talon dreht die Ablage um; insgesamt gibt es %n Durchgänge.</numerusform>
      </translation>
    </message>
    <message>
      <source>A click on the empty stock turns the waste over, as often as you like.</source>
      <translation>Ein Klick auf den leeren Talon dreht die Ablage um, so oft du willst.</translation>
    </message>
    <message>
      <source>The top card of the stock shows, and can be played.</source>
      <translation>Die oberste Karte des Talons liegt offen und ist spielbar.</translation>
    </message>
    <message>
      <source>A click on the stock turns one card onto the discard pile, in a single pass.</source>
      <translation>Ein Klick auf den Talon legt eine Karte offen auf den Abwurfstapel; es gibt nur einen Durchgang.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each column, while cards last.</source>
      <translation>Ein Klick auf den Talon gibt eine Karte auf jede Spalte, solange die Karten reichen.</translation>
    </message>
    <message>
      <source>Before a row is dealt, every column must hold a card, unless too few cards are left.</source>
      <translation>Bevor eine Reihe gegeben wird, muss in jeder Spalte eine Karte liegen, außer es sind zu wenige übrig.</translation>
    </message>
    <message>
      <source>While the reserve lasts, it fills an emptied column at once.</source>
      <translation>Solange die Reserve reicht, füllt sie eine geleerte Spalte sofort.</translation>
    </message>
    <message>
      <source>The top card of the reserve can be played.</source>
      <translation>Die oberste Karte der Reserve ist spielbar.</translation>
    </message>
    <message>
      <source>While the stock lasts, an emptied fan takes three cards from it at once.</source>
      <translation>Solange der Talon reicht, bekommt ein geleerter Fächer sofort drei Karten daraus.</translation>
    </message>
  </context>
  <context>
    <name>Saves</name>
    <message>
      <source>No game could be read from it.</source>
      <translation>Daraus ließ sich keine Partie lesen.</translation>
    </message>
    <message>
      <source>The game has been recovered up to move {number}.</source>
      <translation>Die Partie wurde bis Zug {number} wiederhergestellt.</translation>
    </message>
  </context>
  <context>
    <name>SeenStock</name>
    <message>
      <source>Seen Stock</source>
      <extracomment>The title of a narrow panel: the cards of the stock that the player has seen. Keep it short.</extracomment>
      <translation>Bekannter Talon</translation>
    </message>
    <message>
      <source>Up this pass</source>
      <extracomment>Marks the cards that the rest of this pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Dieser Durchgang</translation>
    </message>
    <message>
      <source>Up next pass</source>
      <extracomment>Marks the cards that the next pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Nächster Durchgang</translation>
    </message>
    <message>
      <source>Not yet seen</source>
      <translation>Noch nicht gesehen</translation>
    </message>
    <message>
      <source>In the waste</source>
      <translation>In der Ablage</translation>
    </message>
  </context>
  <context>
    <name>SeenStockPanel</name>
    <message>
      <source>On top now</source>
      <extracomment>These three are the key to the marks on the seen stock's cards. Keep them short.</extracomment>
      <translation>Jetzt oben</translation>
    </message>
  </context>
  <context>
    <name>SeenStockSwitch</name>
    <message>
      <source>The seen stock is open. Tab leads to its cards.</source>
      <translation>Der bekannte Talon ist eingeblendet. Tab führt zu seinen Karten.</translation>
    </message>
    <message>
      <source>The seen stock shows only in games with a waste.</source>
      <translation>Den bekannten Talon gibt es nur bei Spielen mit Ablage.</translation>
    </message>
  </context>
  <context>
    <name>SelectDealDialog</name>
    <message>
      <source>Up to 20 digits. The first million numbers give Microsoft's deals.</source>
      <translation>Bis zu 20 Ziffern. Die erste Million Nummern ergibt die Partien von Microsoft.</translation>
    </message>
    <message>
      <source>Up to 20 digits. A number always gives the same deal, as in PySolFC.</source>
      <translation>Bis zu 20 Ziffern. Eine Nummer ergibt immer dieselbe Partie, wie in PySolFC.</translation>
    </message>
    <message>
      <source>Select Deal Number</source>
      <translation>Partienummer wählen</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>Partie&amp;nummer:</translation>
    </message>
  </context>
  <context>
    <name>Settings</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Alles, was sich daraus lesen ließ, ist erhalten geblieben.</translation>
    </message>
    <message>
      <source>access failed</source>
      <translation>Zugriff fehlgeschlagen</translation>
    </message>
  </context>
  <context>
    <name>Slices</name>
    <message>
      <source>Going through your past games...</source>
      <translation>Deine früheren Partien werden durchgesehen...</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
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
        <numerusform>%n verdeckt</numerusform>
        <numerusform>%n verdeckt</numerusform>
      </translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}, leer</translation>
    </message>
    <message>
      <source>settled</source>
      <extracomment>Follows "place 7": its cards are where they must be for a win.</extracomment>
      <translation>eingeordnet</translation>
    </message>
    <message>
      <source>covered</source>
      <extracomment>Follows "place 7": that place of a pyramid has other cards on it.</extracomment>
      <translation>nicht frei</translation>
    </message>
    <message>
      <source>Under it: {cards}</source>
      <extracomment>"It" is the card that was just named. {cards} is a list of cards.</extracomment>
      <translation>Darunter: {cards}</translation>
    </message>
    <message>
      <source>Finished suits: {count}</source>
      <extracomment>Spoken in Spider: the suits that have left the table, as a number.</extracomment>
      <translation>Fertige Farben: {count}</translation>
    </message>
    <message>
      <source>The foundations are empty</source>
      <translation>Die Zielstapel sind leer</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Zielstapel: {cards}</translation>
    </message>
    <message>
      <source>With the arrows, from {pile}</source>
      <extracomment>In place of the keys of a move that cannot be typed. {pile} is such as "column 3".</extracomment>
      <translation>Mit den Pfeiltasten, {pile:woher}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>Es gibt keinen erlaubten Zug</translation>
    </message>
    <message>
      <source>takes nothing</source>
      <extracomment>Follows "place 7, empty".</extracomment>
      <translation>nimmt nichts auf</translation>
    </message>
    <message>
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>beginnt mit {rank:dat} {rank:gebeugt}</translation>
    </message>
    <message>
      <source>takes the {card} from {pile}</source>
      <extracomment>Follows "place 7, empty". {pile} is where that card lies now. {card} is such as "five of clubs".</extracomment>
      <translation>nimmt {card:acc} {pile:woher} auf</translation>
    </message>
    <message>
      <source>takes any {rank}</source>
      <extracomment>Follows "column 3, empty". {rank} is such as "queen".</extracomment>
      <translation>nimmt {rank} in jeder Farbe auf</translation>
    </message>
    <message>
      <source>gap</source>
      <extracomment>An empty place, in a list of the cards of a row.</extracomment>
      <translation>Lücke</translation>
    </message>
    <message>
      <source>settled up to the {card}</source>
      <extracomment>The start of a row, which is in order from the two to {card}.</extracomment>
      <translation>eingeordnet bis einschließlich {card}</translation>
    </message>
    <message>
      <source>Places {first} to {last}</source>
      <extracomment>A row of numbered places.</extracomment>
      <translation>Plätze {first} bis {last}</translation>
    </message>
  </context>
  <context>
    <name>Statistics</name>
    <message>
      <source>Played</source>
      <extracomment>Numbers of games.</extracomment>
      <translation>Gespielt</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Ohne Hilfe gewonnen</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Siegquote</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Aktuelle Serie</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Beste Serie</translation>
    </message>
    <message>
      <source>Worst streak</source>
      <translation>Schlechteste Serie</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Bestzeit</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Wenigste Züge</translation>
    </message>
    <message>
      <source>Accuracy in reviews</source>
      <translation>Genauigkeit in Analysen</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <extracomment>The accuracy as an earlier version measured it. It cannot be compared with today's.</extracomment>
      <translation>Genauigkeit in Version 1.1</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Vegas-Konto</translation>
    </message>
    <message>
      <source>{score} after hole {hole}</source>
      <extracomment>Golf: the score of a round so far.</extracomment>
      <translation>{score} nach Loch {hole}</translation>
    </message>
    <message>
      <source>Latest round</source>
      <translation>Letzte Runde</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Beste Runde</translation>
    </message>
    <message numerus="yes">
      <source>%n won</source>
      <extracomment>Games won in a row.</extracomment>
      <translation>
        <numerusform>%n Sieg</numerusform>
        <numerusform>%n Siege</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n lost</source>
      <extracomment>Games lost in a row.</extracomment>
      <translation>
        <numerusform>%n Niederlage</numerusform>
        <numerusform>%n Niederlagen</numerusform>
      </translation>
    </message>
    <message>
      <source>High score</source>
      <translation>Höchste Punktzahl</translation>
    </message>
    <message>
      <source>Best score (lowest)</source>
      <translation>Beste (niedrigste) Punktzahl</translation>
    </message>
    <message>
      <source>Vegas high score</source>
      <translation>Vegas-Rekord</translation>
    </message>
    <message>
      <source>Sum of all Vegas games</source>
      <translation>Summe aller Vegas-Partien</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle Spiele</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <extracomment>These four say whether a habit costs the player less than it did.</extracomment>
      <translation>Noch zu früh</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Kaum verändert</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Wird besser</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Wird schlechter</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A rule of thumb for good play.</extracomment>
      <translation>Faustregel</translation>
    </message>
    <message>
      <source>Times broken</source>
      <extracomment>How often the player broke a habit.</extracomment>
      <translation>Verstöße</translation>
    </message>
    <message>
      <source>Cost per game</source>
      <translation>Kosten je Partie</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
    <message>
      <source>Review a game to learn which habits cost you most.</source>
      <translation>Analysiere eine Partie, um zu erfahren, bei welchen Faustregeln du am meisten verschenkst.</translation>
    </message>
    <message>
      <source>No mistake in your reviewed games broke a habit.</source>
      <translation>Kein Fehler in deinen analysierten Partien hat gegen eine Faustregel verstoßen.</translation>
    </message>
    <message>
      <source>Reviewed games: {count}. The cost is in points of your chance of winning. A trend needs {least} reviewed games.</source>
      <translation>Analysierte Partien: {count}. Die Kosten sind Prozentpunkte deiner Gewinnchance. Ein Trend braucht {least} analysierte Partien.</translation>
    </message>
  </context>
  <context>
    <name>StatisticsDialog</name>
    <message>
      <source>Figure</source>
      <extracomment>A column: what is counted.</extracomment>
      <translation>Kennzahl</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Your win rate is charted here once you have played two games.</source>
      <translation>Nach zwei Partien erscheint hier der Verlauf deiner Siegquote.</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>Verlauf der Siegquote</translation>
    </message>
    <message>
      <source>Review a game to learn how accurately you played it. Each reviewed game is charted here.</source>
      <translation>Analysiere eine Partie, um zu erfahren, wie genau du gespielt hast. Jede analysierte Partie erscheint hier.</translation>
    </message>
    <message>
      <source>Accuracy of your reviewed games</source>
      <translation>Genauigkeit deiner analysierten Partien</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <translation>Genauigkeit in Version 1.1</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Wird gelesen...</translation>
    </message>
    <message>
      <source>Games: {count}</source>
      <translation>Partien: {count}</translation>
    </message>
    <message>
      <source>This game cannot be replayed: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Diese Partie lässt sich nicht nachspielen: {reason}</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Als CSV exportieren</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}, under all its rules? A running total or scorecard starts afresh too. This cannot be undone.

Your past games, your secret words and the Hall of Fame are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Die Statistik für {game} zurücksetzen, für alle Regeln? Auch Vegas-Konto oder Scorekarte beginnen dann von vorn. Das lässt sich nicht rückgängig machen.

Deine früheren Partien, deine Geheimwörter und die Ruhmeshalle bleiben erhalten.</translation>
    </message>
    <message>
      <source>Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its cost and its winnings.

Your other statistics are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Das Vegas-Konto für {game} auf null setzen? Einsatz und Gewinn einer laufenden Partie zählen weiter mit.

Deine übrige Statistik bleibt erhalten.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Spiel:</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Regeln:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
      <translation>Vegas-&amp;Konto zurücksetzen...</translation>
    </message>
    <message>
      <source>Set the running total to nothing, and keep the other statistics</source>
      <translation>Das Konto auf null setzen und die übrige Statistik behalten</translation>
    </message>
    <message>
      <source>Rese&amp;t Statistics...</source>
      <translation>Statistik &amp;zurücksetzen...</translation>
    </message>
    <message>
      <source>Start this game's statistics afresh</source>
      <translation>Die Statistik dieses Spiels von vorn beginnen</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Verlauf</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Frühere Partien</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analyse...</translation>
    </message>
    <message>
      <source>Step through this game move by move</source>
      <translation>Diese Partie Zug für Zug durchgehen</translation>
    </message>
    <message>
      <source>&amp;Play Deal Again</source>
      <translation>&amp;Partie erneut spielen</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>Als CSV &amp;exportieren...</translation>
    </message>
    <message>
      <source>Save the games listed here for a spreadsheet</source>
      <translation>Die hier aufgeführten Partien für eine Tabellenkalkulation speichern</translation>
    </message>
    <message>
      <source>&amp;Accuracy</source>
      <translation>&amp;Genauigkeit</translation>
    </message>
    <message>
      <source>Ha&amp;bits</source>
      <translation>&amp;Faustregeln</translation>
    </message>
    <message>
      <source>Habits that your mistakes broke</source>
      <translation>Faustregeln, gegen die deine Fehler verstoßen haben</translation>
    </message>
    <message>
      <source>Show an E&amp;xample</source>
      <extracomment>Opens the help page of the chosen habit.</extracomment>
      <translation>Be&amp;ispiel zeigen</translation>
    </message>
    <message>
      <source>A&amp;ll Games</source>
      <translation>A&amp;lle Spiele</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle Spiele</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Winnable: don't know</source>
      <translation>Lösbar: unklar</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>Punkte: {score}</translation>
    </message>
    <message>
      <source>Time: {time}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Zeit: {time}</translation>
    </message>
    <message>
      <source>Moves: {count}</source>
      <translation>Züge: {count}</translation>
    </message>
    <message>
      <source>Since launch: {wins} won, {losses} lost</source>
      <extracomment>The games since the program was started. Keep it short; "won: 3" will do.</extracomment>
      <translation>Seit Start: {wins} gewonnen, {losses} verloren</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Partie vorbei</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Übung</translation>
    </message>
    <message>
      <source>Mystery deal {number}</source>
      <translation>Rätselpartie {number}</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>The game on the table is a deal with a task.</extracomment>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Tagespartie</translation>
    </message>
    <message>
      <source>Move from:</source>
      <extracomment>The prompts of a typed move. A pile's key follows each.</extracomment>
      <translation>Zug von:</translation>
    </message>
    <message>
      <source>Move to:</source>
      <translation>Zug nach:</translation>
    </message>
    <message>
      <source>This deal: {score}   Vegas total: {total}</source>
      <extracomment>Both are sums of money. Keep it short.</extracomment>
      <translation>Partie: {score}   Vegas-Konto: {total}</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>You win the Daily Deal!</source>
      <translation>Tagespartie gewonnen!</translation>
    </message>
    <message numerus="yes">
      <source>%n new award(s)!</source>
      <translation>
        <numerusform>%n neue Auszeichnung!</numerusform>
        <numerusform>%n neue Auszeichnungen!</numerusform>
      </translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Ziel erreicht!</translation>
    </message>
    <message>
      <source>The task was: {task}</source>
      <extracomment>Under "Goal met!". {task} is one or two sentences, such as "Win the game."</extracomment>
      <translation>Das Ziel war: {task}</translation>
    </message>
    <message>
      <source>The goal was not met: {task}</source>
      <extracomment>{task} is one or two sentences, such as "Win the game. Use at most 90 moves."</extracomment>
      <translation>Das Ziel wurde nicht erreicht: {task}</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which a challenge was won.</extracomment>
      <translation>Tage in Folge</translation>
    </message>
    <message>
      <source>Next &amp;Challenge</source>
      <translation>Nächste &amp;Herausforderung</translation>
    </message>
    <message>
      <source>Every challenge of the day is done!</source>
      <translation>Alle Herausforderungen des Tages sind geschafft!</translation>
    </message>
    <message>
      <source>Next: {goal}, in {game}.</source>
      <extracomment>Such as "Next: Easy Goal, in Yukon." {game} is such as "Klondike".</extracomment>
      <translation>Als Nächstes: {goal}, {game}.</translation>
    </message>
    <message>
      <source>Next: the Daily Puzzle.</source>
      <translation>Als Nächstes: die Tagesaufgabe.</translation>
    </message>
    <message>
      <source>Next: the Daily Deal of {game}.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Als Nächstes: die Tagespartie {game}.</translation>
    </message>
    <message>
      <source>Next is deal {number} of {count} of the mystery.</source>
      <translation>Im Monatsrätsel folgt Partie {number} von {count}.</translation>
    </message>
    <message>
      <source>Next &amp;Deal</source>
      <translation>Nächste &amp;Partie</translation>
    </message>
    <message>
      <source>The mystery is solved: the month's word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Das Rätsel ist gelöst: Das Wort des Monats lautet {word}.</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Neue &amp;Partie</translation>
    </message>
    <message>
      <source>It does not count as your win.</source>
      <translation>Das zählt nicht als dein Sieg.</translation>
    </message>
    <message>
      <source>Practice gives no result and no secret word.</source>
      <translation>Eine Übung bringt kein Ergebnis und kein Geheimwort.</translation>
    </message>
    <message>
      <source>The score includes a time bonus of {bonus}.</source>
      <translation>In den Punkten steckt ein Zeitbonus von {bonus}.</translation>
    </message>
    <message>
      <source>Your secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Dein Geheimwort lautet {word}.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Diese Partie</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Vegas-Konto</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Abgeräumte Karten: {done} von {needed}.</translation>
    </message>
    <message>
      <source>Cards in place: {done} of {needed}.</source>
      <translation>Karten am Platz: {done} von {needed}.</translation>
    </message>
    <message>
      <source>Hole {number}: {score}</source>
      <extracomment>As in golf: the score of one deal of a round of the game Golf.</extracomment>
      <translation>Loch {number}: {score}</translation>
    </message>
    <message>
      <source>The coach has finished.</source>
      <translation>Der Coach ist fertig.</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Partie vorbei</translation>
    </message>
    <message>
      <source>Solved!</source>
      <extracomment>The headline for a win in practice.</extracomment>
      <translation>Gelöst!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Gewonnen!</translation>
    </message>
    <message>
      <source>Your first win at this game!</source>
      <translation>Dein erster Sieg in diesem Spiel!</translation>
    </message>
    <message>
      <source>Your best time!</source>
      <translation>Deine Bestzeit!</translation>
    </message>
    <message>
      <source>Your fewest moves!</source>
      <translation>So wenige Züge wie noch nie!</translation>
    </message>
    <message>
      <source>Your best score!</source>
      <translation>Deine beste Punktzahl!</translation>
    </message>
    <message>
      <source>Your longest streak!</source>
      <translation>Deine längste Serie!</translation>
    </message>
    <message>
      <source>Your best round!</source>
      <translation>Deine beste Runde!</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Siege in Folge</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Siegquote</translation>
    </message>
    <message>
      <source>You cleared the hole!</source>
      <translation>Du hast alles abgeräumt!</translation>
    </message>
    <message>
      <source>Next &amp;Hole</source>
      <translation>Nächstes &amp;Loch</translation>
    </message>
    <message>
      <source>The round stands at {total}, against a par of {par}.</source>
      <extracomment>Golf: {total} is the score so far, and {par} the score to beat.</extracomment>
      <translation>Stand der Runde: {total} bei Par {par}.</translation>
    </message>
    <message>
      <source>New Roun&amp;d</source>
      <translation>Neue &amp;Runde</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Die Runde ist vorbei: {total} bei Par {par}.</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Beste Runde</translation>
    </message>
    <message>
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>New award: {award}</source>
      <translation>Neue Auszeichnung: {award}</translation>
    </message>
  </context>
  <context>
    <name>SummaryDialog</name>
    <message>
      <source>Go on to the next challenge (Y)</source>
      <translation>Weiter zur nächsten Herausforderung (Y)</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>It proves that you won this deal, and goes on your Report Card.</source>
      <translation>Es beweist, dass du diese Partie gewonnen hast, und kommt in dein Zeugnis.</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The rows and the last column of a golf scorecard.</extracomment>
      <translation>Loch</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Par</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Game Summary</source>
      <translation>Ergebnis der Partie</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Neue &amp;Partie</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options (Y)</source>
      <translation>Neue Karten geben, mit denselben Optionen (Y)</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;Zurück zu deiner Partie</translation>
    </message>
    <message>
      <source>Take up the deal that was set aside</source>
      <translation>Die zurückgestellte Partie wieder aufnehmen</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>Neu &amp;starten</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Dieselben Karten noch einmal von vorn spielen</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analyse</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Diese Partie mit dem Coach durchgehen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Leave the table as it is (N)</source>
      <translation>Den Tisch lassen, wie er ist (N)</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message>
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Serie: {count}</translation>
    </message>
    <message>
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Grundwert: {symbol}</translation>
    </message>
    <message>
      <source>Redeals used: {count}</source>
      <extracomment>Under the stock: how many redeals were made. Keep it short.</extracomment>
      <translation>Neu ausgelegt: {count}</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>Auslegen: noch {count}</translation>
    </message>
    <message>
      <source>Pass {number} of {limit}</source>
      <translation>Durchgang {number}/{limit}</translation>
    </message>
    <message>
      <source>Pass {number}</source>
      <extracomment>Under the stock: which time through it this is. Keep it short.</extracomment>
      <translation>Durchgang {number}</translation>
    </message>
    <message>
      <source>Rows left: {count}</source>
      <extracomment>The rows of cards that can still be dealt. Keep it short.</extracomment>
      <translation>Reihen: noch {count}</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The headings of a golf scorecard. They have room for about six letters.</extracomment>
      <translation>Loch</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Kartentisch</translation>
    </message>
    <message>
      <source>Easy deal</source>
      <extracomment>The grade of the deal, in a corner of the table.</extracomment>
      <translation>Leichte Partie</translation>
    </message>
    <message>
      <source>Medium deal</source>
      <translation>Mittlere Partie</translation>
    </message>
    <message>
      <source>Hard deal</source>
      <translation>Schwere Partie</translation>
    </message>
  </context>
  <context>
    <name>Table colours</name>
    <message>
      <source>Baize green</source>
      <translation>Filzgrün</translation>
    </message>
    <message>
      <source>Midnight blue</source>
      <translation>Nachtblau</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Bordeaux</translation>
    </message>
    <message>
      <source>Classic green</source>
      <translation>Klassikgrün</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Petrol</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Pflaume</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Schiefer</translation>
    </message>
    <message>
      <source>Leather</source>
      <translation>Leder</translation>
    </message>
    <message>
      <source>Oak</source>
      <extracomment>The wood.</extracomment>
      <translation>Eiche</translation>
    </message>
    <message>
      <source>Mahogany</source>
      <translation>Mahagoni</translation>
    </message>
    <message>
      <source>Black marble</source>
      <translation>Schwarzer Marmor</translation>
    </message>
    <message>
      <source>Green marble</source>
      <translation>Grüner Marmor</translation>
    </message>
  </context>
  <context>
    <name>TableView</name>
    <message>
      <source>Paused</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Click or press any key to go on.</source>
      <translation>Weiter mit einem Klick oder einer Taste.</translation>
    </message>
  </context>
  <context>
    <name>Teacher</name>
    <message>
      <source>Start Again</source>
      <translation>Von vorn</translation>
    </message>
    <message>
      <source>End Lesson</source>
      <translation>Lektion beenden</translation>
    </message>
    <message>
      <source>The lesson goes another way. Undo your move, or start again.</source>
      <translation>Die Lektion geht anders weiter. Nimm deinen Zug zurück oder beginne von vorn.</translation>
    </message>
    <message>
      <source>Well done! {closing} You can play on with these cards.</source>
      <extracomment>{closing} is the lesson's last advice, in whole sentences.</extracomment>
      <translation>Gut gemacht! {closing} Du kannst mit diesen Karten weiterspielen.</translation>
    </message>
    <message>
      <source>Step {number} of {count}. {task} (Keys: {keys})</source>
      <extracomment>{keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Schritt {number} von {count}. {task} (Tasten: {keys})</translation>
    </message>
    <message>
      <source>Watch the coach play on, as far as the next rule.</source>
      <translation>Sieh zu, wie der Coach bis zur nächsten Regel weiterspielt.</translation>
    </message>
  </context>
  <context>
    <name>Tile</name>
    <message>
      <source>Done</source>
      <extracomment>For a screen reader, of a deal, a goal or a puzzle.</extracomment>
      <translation>Geschafft</translation>
    </message>
  </context>
  <context>
    <name>TodayDialog</name>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n Tag in Folge</numerusform>
        <numerusform>%n Tage in Folge</numerusform>
      </translation>
    </message>
    <message>
      <source>Start a streak</source>
      <translation>Starte eine Serie</translation>
    </message>
    <message>
      <source>Your best: {best}</source>
      <translation>Dein Rekord: {best}</translation>
    </message>
    <message>
      <source>Daily Puzzle</source>
      <translation>Tagesaufgabe</translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Monatsrätsel</translation>
    </message>
    <message>
      <source>Extra Mystery</source>
      <translation>Extrarätsel</translation>
    </message>
    <message>
      <source>Done: {done} of {count}</source>
      <translation>Geschafft: {done} von {count}</translation>
    </message>
    <message>
      <source>Finish any one to win the day.</source>
      <translation>Ein Erfolg genügt, um den Tag zu gewinnen.</translation>
    </message>
    <message>
      <source>{game}: {won} of {count}</source>
      <extracomment>How many of a mystery's deals are won, such as "Golf: 2 of 5". {game} is such as "Klondike".</extracomment>
      <translation>{game}: {won} von {count}</translation>
    </message>
    <message>
      <source>Still sealed</source>
      <extracomment>Of a mystery's envelope.</extracomment>
      <translation>Noch versiegelt</translation>
    </message>
    <message>
      <source>&amp;Awards: {earned} of {count}</source>
      <translation>&amp;Auszeichnungen: {earned} von {count}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <source>Daily Deals</source>
      <translation>Tagespartien</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Ziele</translation>
    </message>
    <message>
      <source>Puzzle and Mysteries</source>
      <translation>Aufgabe und Rätsel</translation>
    </message>
    <message>
      <source>&amp;Calendar</source>
      <translation>&amp;Kalender</translation>
    </message>
    <message>
      <source>Every player gets the same challenges, and each can be done. Past days stay open.</source>
      <translation>Alle bekommen dieselben Herausforderungen, und jede ist zu schaffen. Vergangene Tage bleiben offen.</translation>
    </message>
    <message>
      <source>&amp;Awards</source>
      <translation>&amp;Auszeichnungen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Symbolleiste</translation>
    </message>
  </context>
  <context>
    <name>Training</name>
    <message>
      <source>Training goes on from a spare copy.</source>
      <translation>Das Training geht mit einer Sicherungskopie weiter.</translation>
    </message>
    <message>
      <source>Training starts afresh.</source>
      <translation>Das Training beginnt von vorn.</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>{rate} on {day}</source>
      <extracomment>A percentage and a date.</extracomment>
      <translation>{rate} am {day}</translation>
    </message>
    <message>
      <source>game {number}</source>
      <extracomment>On a chart's axis: the first game is game 1.</extracomment>
      <translation>Partie {number}</translation>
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
      <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
      <source>Show a &amp;Better Move</source>
      <extracomment>It also takes the move back.</extracomment>
      <translation>&amp;Besseren Zug zeigen</translation>
    </message>
    <message>
      <source>&amp;Keep My Move</source>
      <extracomment>Play the move in spite of the tutor.</extracomment>
      <translation>&amp;Dabei bleiben</translation>
    </message>
  </context>
  <context>
    <name>TutorSwitch</name>
    <message>
      <source>The tutor is thinking...</source>
      <translation>Der Tutor überlegt...</translation>
    </message>
    <message>
      <source>The tutor is on. It speaks only at a mistake.</source>
      <translation>Der Tutor ist an. Er meldet sich nur bei einem Fehler.</translation>
    </message>
    <message>
      <source>A better line: {moves}.</source>
      <extracomment>{moves} is a list, such as "Draw; five of clubs to column 3".</extracomment>
      <translation>Ein besserer Weg: {moves}.</translation>
    </message>
    <message>
      <source>Your move has been taken back. {why}</source>
      <extracomment>{why} is a sentence or two on what was wrong with the move.</extracomment>
      <translation>Dein Zug wurde zurückgenommen. {why}</translation>
    </message>
    <message>
      <source>The tutor could not judge that move.</source>
      <translation>Der Tutor konnte diesen Zug nicht beurteilen.</translation>
    </message>
  </context>
  <context>
    <name>Why</name>
    <message>
      <source>You passed up a tempting move: {move}.</source>
      <extracomment>Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.</extracomment>
      <translation>Du hast einem verlockenden Zug widerstanden: {move}.</translation>
    </message>
    <message>
      <source>The rest of the stock can be seen first, at no cost.</source>
      <translation>Den Rest des Talons kannst du dir vorher ansehen, das kostet nichts.</translation>
    </message>
    <message>
      <source>Playing the {card} can wait until more cards have shown.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} kann warten, bis mehr Karten zu sehen waren.</translation>
    </message>
    <message>
      <source>The {card} covers the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} verdeckt {other:acc} {pile:wo}.</translation>
    </message>
    <message>
      <source>The {card} is of more use in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} nützt {pile:wo} mehr.</translation>
    </message>
    <message>
      <source>That plays the {card} before the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Damit spielst du {card:acc} vor {other:dat}.</translation>
    </message>
    <message>
      <source>That plays the {card} too soon.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Damit spielst du {card:acc} zu früh.</translation>
    </message>
    <message>
      <source>That turns the stock at the wrong time.</source>
      <translation>Damit ziehst du im falschen Moment vom Talon.</translation>
    </message>
    <message>
      <source>After that, no card can move.</source>
      <translation>Danach lässt sich keine Karte mehr bewegen.</translation>
    </message>
    <message>
      <source>The better way joins the {card} to the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Der bessere Weg legt {card:acc} an {other:acc} an.</translation>
    </message>
    <message>
      <source>The {card} is holding up the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} hält die Reserve auf.</translation>
    </message>
    <message>
      <source>Moving the {card} would free a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:acc} zu bewegen, würde eine Zelle frei machen.</translation>
    </message>
    <message>
      <source>The {card} lies on a hidden card in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} liegt {pile:wo} auf einer verdeckten Karte.</translation>
    </message>
    <message>
      <source>The {card} lies over the {other}, which its foundation needs next.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} liegt über {other:dat}, und diese Karte braucht der Zielstapel als Nächstes.</translation>
    </message>
    <message>
      <source>Moving the {card} would make room for a reserve card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:acc} zu bewegen, würde Platz für eine Reservekarte schaffen.</translation>
    </message>
    <message>
      <source>Moving the {card} would empty {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:acc} zu bewegen, würde {pile:acc} leeren.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to the foundation.</source>
      <extracomment>"Otherwise" is: without the weaker move, which the sentence before has described. {card} is such as "five of clubs".</extracomment>
      <translation>Sonst könnte {card:nom} auf den Zielstapel.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Sonst ließe sich {card:nom} spielen.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go on the {other}.</source>
      <extracomment>{other} is the card on which it would be built. {card} is such as "five of clubs".</extracomment>
      <translation>Sonst könnte {card:nom} auf {other:acc}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Sonst könnte {card:nom} {pile:wohin}.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Auf dem besseren Weg lässt sich {card:nom} für den Zielstapel ziehen.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Auf dem besseren Weg lässt sich {card:nom} ziehen und {pile:wohin} legen.</translation>
    </message>
    <message>
      <source>The better way reaches the {card} in the stock.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Der bessere Weg erreicht {card:acc} im Talon.</translation>
    </message>
    <message>
      <source>The better way completes a suit.</source>
      <extracomment>"The better way" is the line of play that the coach prefers.</extracomment>
      <translation>Der bessere Weg macht eine Farbe fertig.</translation>
    </message>
    <message>
      <source>The better way gets the {card} off the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Der bessere Weg holt {card:acc} aus der Reserve.</translation>
    </message>
    <message>
      <source>The better way turns up a hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Der bessere Weg deckt {pile:wo} eine Karte auf.</translation>
    </message>
    <message>
      <source>The better way brings the {card} to its final place.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Der bessere Weg bringt {card:acc} an den endgültigen Platz.</translation>
    </message>
    <message>
      <source>The better way digs the {card} out of {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Der bessere Weg gräbt {card:acc} {pile:wo} aus.</translation>
    </message>
    <message>
      <source>The better way empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Der bessere Weg leert {pile:acc}.</translation>
    </message>
    <message>
      <source>After that, the {card} can never reach the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Danach kann {card:nom} nie mehr auf den Zielstapel.</translation>
    </message>
    <message>
      <source>After that, the {card} can never be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Danach lässt sich {card:nom} nie mehr spielen.</translation>
    </message>
    <message>
      <source>In a column, the {card} would be a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>In einer Spalte wäre {card:nom} ein Platz für {other:acc}.</translation>
    </message>
    <message>
      <source>That gives up the {card}, the only place for the {other}.</source>
      <extracomment>"That" is the weaker move. {other} could be built on {card}.</extracomment>
      <translation>Das gibt {card:acc} auf, den einzigen Platz für {other:acc}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Das gibt {card:acc} als Platz für {other:acc} auf.</translation>
    </message>
    <message>
      <source>The new row covers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Die neue Reihe verdeckt {card:acc}.</translation>
    </message>
    <message>
      <source>That draws past the {card}, and more draws will not bring it back.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>So ziehst du an {card:dat} vorbei, und weiteres Ziehen bringt diese Karte nicht zurück.</translation>
    </message>
    <message>
      <source>Taking the {card} changes the draws, so that the {other} no longer shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top of the waste. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Nimmst du {card:acc}, kommen beim Ziehen andere Karten nach oben, und {other:nom} erscheint nicht mehr.</translation>
    </message>
    <message>
      <source>Taking the {card} now makes the later draws skip the {other}.</source>
      <extracomment>With three cards to a draw. The better line plays other cards first. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Nimmst du {card:acc} jetzt, wird später beim Ziehen {other:nom} übersprungen.</translation>
    </message>
    <message>
      <source>With the {card} on it, the {other} heads a run that is too long to move.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Mit {card:dat} darauf führt {other:nom} eine Folge an, die zum Verschieben zu lang ist.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} blockiert {other:acc} {pile:wo}.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}, as mixed suits cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} blockiert {other:acc} {pile:wo}, denn gemischte Farben ziehen nicht gemeinsam um.</translation>
    </message>
    <message>
      <source>That uses up the {card}, a partner for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Das verbraucht {card:acc}, einen Partner für {other:acc}.</translation>
    </message>
    <message>
      <source>The {card} uses up the {under}, which could take the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} verbraucht {under:acc}, einen Platz für {other:acc}.</translation>
    </message>
    <message>
      <source>Playing the {card} would turn up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:acc} zu spielen, würde eine Karte aufdecken.</translation>
    </message>
    <message>
      <source>Playing the {card} would uncover the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:acc} zu spielen, würde {other:acc} freilegen.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, which its twin deeper in {pile} needs.</source>
      <extracomment>Its twin is the same card of another pack, and could be built on {other}. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} verdeckt {other:acc}; diesen Platz braucht die gleiche Karte, die tiefer {pile:wo} liegt.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from its twin in {source}.</source>
      <extracomment>Its twin is the same card of another pack. {source} is another column. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} nimmt der gleichen Karte {source:wo} den Platz {pile:wo} weg.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which the {other} could use.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:nom} belegt {pile:acc}; den Platz könnte {other:nom} brauchen.</translation>
    </message>
    <message>
      <source>The {card} takes the only place for the {other}, in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} belegt {pile:wo} den einzigen Platz für {other:acc}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:nom} nimmt {other:dat} den Platz {pile:wo} weg.</translation>
    </message>
    <message>
      <source>The {card} could join the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} ließe sich farbrein an {other:acc} anlegen.</translation>
    </message>
    <message>
      <source>The {card} lies on more hidden cards than the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} liegt auf mehr verdeckten Karten als {other:nom}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} belegt eine Zelle, die für {other:acc} gebraucht wird.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed to move the {other} with its run.</source>
      <extracomment>In FreeCell, a run can move only through empty cells and columns. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} belegt eine Zelle, die nötig ist, um {other:acc} samt Folge zu verschieben.</translation>
    </message>
    <message>
      <source>The {card} fills the last cell, and then no card can move.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} belegt die letzte Zelle, und dann lässt sich keine Karte mehr bewegen.</translation>
    </message>
    <message>
      <source>That deals a row before the {card} has been moved.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Damit gibst du eine Reihe, bevor {card:nom} bewegt wurde.</translation>
    </message>
    <message>
      <source>That draws before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Damit ziehst du, bevor {card:nom} gespielt wurde.</translation>
    </message>
    <message>
      <source>That redeals before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Damit legst du neu aus, bevor {card:nom} gespielt wurde.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das gibt {card:acc} als Platz für eine Karte auf, die erst noch kommt.</translation>
    </message>
    <message>
      <source>Moving the {card} empties {pile}, but no king is ready to use it.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:acc} zu bewegen, leert {pile:acc}, aber kein König steht dafür bereit.</translation>
    </message>
    <message>
      <source>That turns up no card, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das deckt keine Karte auf; {card:acc} zu bewegen, dagegen schon.</translation>
    </message>
    <message>
      <source>That takes no card off the reserve, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Das holt keine Karte aus der Reserve; {card:acc} zu bewegen, dagegen schon.</translation>
    </message>
    <message>
      <source>That digs in {source}, but {pile} hides fewer cards and can be emptied sooner.</source>
      <extracomment>{source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Damit gräbst du {source:wo}, aber {pile:wo} sind weniger Karten verdeckt, und dort wird schneller Platz frei.</translation>
    </message>
    <message>
      <source>That misses an empty column.</source>
      <translation>So entgeht dir eine leere Spalte.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which could take any card.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:nom} belegt {pile:acc}, wo jede Karte Platz hätte.</translation>
    </message>
    <message>
      <source>That parts the {card} from the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Das trennt {card:acc} von {other:dat}, einer Karte derselben Farbe.</translation>
    </message>
    <message>
      <source>The {card} lands on the {other}, of another suit, so they cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} landet auf {other:dat}, einer anderen Farbe; zusammen lassen sie sich nicht bewegen.</translation>
    </message>
    <message>
      <source>That misses a longer run of one suit.</source>
      <translation>So entgeht dir eine längere Folge in einer Farbe.</translation>
    </message>
    <message>
      <source>The {card} buries the {other}, which its foundation needs soon.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} verbaut {other:acc}, und diese Karte wird bald auf dem Zielstapel gebraucht.</translation>
    </message>
    <message>
      <source>The {card} ties up a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} blockiert eine Zelle.</translation>
    </message>
    <message>
      <source>The {card} fills the last free cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:nom} belegt die letzte freie Zelle.</translation>
    </message>
    <message>
      <source>That leaves the {other} buried, though its foundation needs it soon.</source>
      <extracomment>{other} is a second card.</extracomment>
      <translation>So bleibt {other:nom} verbaut, obwohl der Zielstapel diese Karte bald braucht.</translation>
    </message>
    <message>
      <source>That makes a shorter run than the {card}, which the {other} can follow.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Das ergibt eine kürzere Serie als mit {card:dat}, worauf {other:nom} folgen kann.</translation>
    </message>
    <message>
      <source>That plays the {card} before you have seen the whole stock, though looking is free.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Damit spielst du {card:acc}, bevor du den ganzen Talon gesehen hast, dabei kostet Nachsehen nichts.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:nom} verdeckt {other:acc}, einen Platz für eine Karte, die erst noch kommt.</translation>
    </message>
  </context>
  <context>
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
    </message>
  </context>
  <context>
    <name>_Plaques</name>
    <message>
      <source>Earned</source>
      <extracomment>Of an award.</extracomment>
      <translation>Erhalten</translation>
    </message>
  </context>
  <context>
    <name>_Preview</name>
    <message>
      <source>Reading...</source>
      <translation>Wird gelesen...</translation>
    </message>
  </context>
</TS>
