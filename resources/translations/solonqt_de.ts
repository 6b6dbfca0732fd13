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
    <name>Cards</name>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>Ass|nom=das|acc=das|dat=dem</translation>
    </message>
    <message>
      <source>two</source>
      <translation>Zwei|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>three</source>
      <translation>Drei|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>four</source>
      <translation>Vier|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>five</source>
      <translation>Fünf|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>six</source>
      <translation>Sechs|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>Sieben|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>Acht|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>Neun|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>Zehn|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>Bube|nom=der|acc=den|dat=dem|gebeugt=Buben</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>Dame|nom=die|acc=die|dat=der</translation>
    </message>
    <message>
      <source>king</source>
      <translation>König|nom=der|acc=den|dat=dem</translation>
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
      <translation>{suit}-{rank}|nom={rank:nom} {suit}-{rank}|acc={rank:acc} {suit}-{rank:gebeugt}|dat={rank:dat} {suit}-{rank:gebeugt}</translation>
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
      <source>WINS</source>
      <translation>SIEGE</translation>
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
      <source>DAILY DEAL</source>
      <translation>TAGESPARTIE</translation>
    </message>
    <message>
      <source>Win every day of a month for a trophy.</source>
      <translation>Gewinne jeden Tag eines Monats für einen Pokal.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Trophies that do not fit.</extracomment>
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
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>Der Coach ist auf einen Fehler gestoßen und hat keine Antwort. Näheres steht in errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>Der Coach weiß es nicht: Diese Stellung ist zu schwer zu beurteilen.</translation>
    </message>
    <message>
      <source>{title}: {text}</source>
      <extracomment>A heading and what follows it, such as "Better move: Draw twice." {text} is text that is quoted or shown as it is.</extracomment>
      <translation>{title}: {text}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <extracomment>A percentage. Put the sign, and any space, where your language has them.</extracomment>
      <translation>{number} %</translation>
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
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spiel</translation>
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
    <name>DailyDialog</name>
    <message>
      <source>Days in a row: {streak} (your best: {best})</source>
      <translation>Tage in Folge: {streak} (dein Rekord: {best})</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Not won yet</source>
      <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
      <source>Won: {games}</source>
      <extracomment>{games} is a list of games, such as "Klondike and Spider".</extracomment>
      <translation>Gewonnen: {games}</translation>
    </message>
    <message>
      <source>You won every day of this month. Its trophy is on your Report Card.</source>
      <translation>Du hast jeden Tag dieses Monats gewonnen. Der Pokal dafür steht in deinem Zeugnis.</translation>
    </message>
    <message>
      <source>Days won this month: {won} of {days}. Win them all for a trophy.</source>
      <translation>Gewonnene Tage in diesem Monat: {won} von {days}. Für alle gibt es einen Pokal.</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Tagespartie</translation>
    </message>
    <message>
      <source>Every day has its own winnable deals, the same for every player. Win any one to win the day. Past days stay open.</source>
      <translation>Jeder Tag hat eigene lösbare Partien, für alle dieselben. Ein Sieg genügt, um den Tag zu gewinnen. Vergangene Tage bleiben offen.</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>Es gibt keine Züge mehr.</translation>
    </message>
    <message>
      <source>No useful moves are left.</source>
      <translation>Es gibt keine sinnvollen Züge mehr.</translation>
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
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Look at the table</source>
      <translation>Den Tisch ansehen</translation>
    </message>
  </context>
  <context>
    <name>DeckDialog</name>
    <message>
      <source>Deck</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Karten und Tisch</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Card &amp;back:</source>
      <translation>Karten&amp;rücken:</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Kartenrücken</translation>
    </message>
    <message>
      <source>&amp;Table colour:</source>
      <translation>&amp;Tischfarbe:</translation>
    </message>
    <message>
      <source>Table colour</source>
      <translation>Tischfarbe</translation>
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
      <source>&amp;Four colours</source>
      <translation>&amp;Vierfarbig</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>Kreuz, Pik, Herz und Karo haben je einen eigenen Farbton: zwei warme, zwei dunkle</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Weiterspielen? (Y/N)</translation>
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
      <source>Keep Playing</source>
      <translation>Weiterspielen</translation>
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
      <source>The new options apply from the next deal.</source>
      <translation>Die neuen Optionen gelten ab der nächsten Partie.</translation>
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
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>Eine Karte passt noch auf einen Zielstapel. Trotzdem neu mischen?</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>Die Karten einsammeln und neu auslegen? Du darfst dann einmal weniger mischen.</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>Die Karten einsammeln und neu auslegen? Danach darfst du nicht mehr mischen.</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>Neu mischen</translation>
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
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>bei Zug {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Canfield</source>
      <translation>Canfield</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>Das Casinospiel: Baue 13 Reservekarten ab.</translation>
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
      <source>Golf</source>
      <translation>Golf</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Kurz und leicht: eins höher oder eins tiefer abräumen.</translation>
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
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Klondike</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>Der Klassiker: sieben Spalten und ein Talon.</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>La Belle Lucie</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>18 offene Fächer, zweimal neu mischen: Plane jeden Zug.</translation>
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
      <source>Spider</source>
      <translation>Spider</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>104 Karten: Bilde acht Farben vom König bis zum Ass.</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>TriPeaks</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Drei Gipfel, lange Serien: eins höher oder eins tiefer.</translation>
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
      <source>Export Hall of Fame</source>
      <translation>Ruhmeshalle exportieren</translation>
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
      <source>Try It</source>
      <translation>Ausprobieren</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a dozen guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: Lerne die Regeln am echten Tisch, in einem Dutzend geführter Züge. Deine eigene Partie wartet so lange.</translation>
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
      <source>Daily and monthly</source>
      <translation>Täglich und monatlich</translation>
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
      <source>Messages</source>
      <translation>Meldungen</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Begriffe</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Foundations</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Zielstapel</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Fertige Farben</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Abwurfstapel</translation>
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
      <source>Fans</source>
      <translation>Fächer</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Spalten</translation>
    </message>
    <message>
      <source>Redeal</source>
      <translation>Neu mischen</translation>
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
      <translation>Mische neu.</translation>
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
      <source>That gives the buried cards another chance.</source>
      <translation>Das gibt den verbauten Karten eine neue Chance.</translation>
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
      <source>That card can go to the foundation.</source>
      <translation>Diese Karte passt auf den Zielstapel.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dann kann {card:nom} auf den Zielstapel.</translation>
    </message>
    <message>
      <source>That card can go to {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Diese Karte passt {pile:wohin}.</translation>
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
      <source>That completes a suit.</source>
      <translation>Das macht eine Farbe fertig.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Das holt eine Karte aus der Reserve.</translation>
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
      <source>That brings one more card into play.</source>
      <translation>Das bringt eine weitere Karte ins Spiel.</translation>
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
      <source>It is wanted first as a place for the {card}.</source>
      <extracomment>"It" is the card of the sentence before, which should not go to the foundation yet. {card} is such as "five of clubs".</extracomment>
      <translation>Die Karte wird erst noch gebraucht, um {card:acc} anzulegen.</translation>
    </message>
    <message>
      <source>That place is wanted for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Dieser Platz wird für {card:acc} gebraucht.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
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
      <source>D Redeal</source>
      <translation>D Mischen</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Ziehen</translation>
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
    <name>Lesson: FreeCell</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Alle Karten sollen auf die vier Zielstapel. Jeder beginnt mit einem Ass. Ziehe das Herz-Ass dorthin oder doppelklicke darauf.</translation>
    </message>
    <message>
      <source>The king is in the way of the 2 of hearts. Park it in a cell. Each of the four cells holds one card.</source>
      <translation>Der König versperrt die Herz-2. Parke ihn in einer Zelle. Jede der vier Zellen fasst eine Karte.</translation>
    </message>
    <message>
      <source>A foundation goes up in one suit, so the 2 follows its ace.</source>
      <translation>Ein Zielstapel wächst in einer Farbe aufwärts, also folgt die 2 ihrem Ass.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 9 on the black 10.</source>
      <translation>In einer Spalte kommt eine Karte auf die nächsthöhere, Rot und Schwarz im Wechsel. Lege die rote 9 auf die schwarze 10.</translation>
    </message>
    <message>
      <source>And the black 8 on the red 9.</source>
      <translation>Und die schwarze 8 auf die rote 9.</translation>
    </message>
    <message>
      <source>A run can move together if it is at most one card longer than you have empty cells. Take the 10, 9 and 8 to the red jack.</source>
      <translation>Eine Folge darf zusammen umziehen, wenn sie höchstens eine Karte mehr hat, als Zellen frei sind. Lege 10, 9 und 8 auf den roten Buben.</translation>
    </message>
    <message>
      <source>Park the queen in the next cell.</source>
      <translation>Parke die Dame in der nächsten Zelle.</translation>
    </message>
    <message>
      <source>Send up the ace of spades. That empties its column.</source>
      <translation>Lege das Pik-Ass hoch. Damit wird seine Spalte leer.</translation>
    </message>
    <message>
      <source>An empty column takes any card. Bring the king back from its cell.</source>
      <translation>In eine leere Spalte darf jede Karte. Hole den König aus seiner Zelle zurück.</translation>
    </message>
    <message>
      <source>The queen can leave her cell too, onto the king.</source>
      <translation>Auch die Dame kann ihre Zelle verlassen: Lege sie auf den König.</translation>
    </message>
    <message>
      <source>With all four cells empty, five cards could move. Take the jack and its run to the queen.</source>
      <translation>Mit vier freien Zellen könnten fünf Karten umziehen. Lege den Buben mit seiner Folge auf die Dame.</translation>
    </message>
    <message>
      <source>Those are all the rules. Each empty column doubles the run that you can move, so keep cells and columns free.</source>
      <translation>Das sind alle Regeln. Jede leere Spalte verdoppelt die Länge der Folge, die du verschieben kannst. Halte also Zellen und Spalten frei.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Golf</name>
    <message>
      <source>Your aim is to clear the columns. A column's top card may go on the discard pile if it is one rank higher or lower. Click the 9.</source>
      <translation>Räume alle Spalten ab. Die oberste Karte einer Spalte darf auf den Abwurfstapel, wenn sie einen Wert höher oder tiefer ist. Klicke auf die 9.</translation>
    </message>
    <message>
      <source>Now the 9 is the card to match. Suits and colours do not matter. Click the 10.</source>
      <translation>Jetzt muss die nächste Karte zur 9 passen. Die Farbe spielt keine Rolle. Klicke auf die 10.</translation>
    </message>
    <message>
      <source>You may change direction at any time. Go back down to the 9.</source>
      <translation>Du darfst jederzeit die Richtung wechseln. Gehe wieder abwärts zur 9.</translation>
    </message>
    <message>
      <source>Each card that you take uncovers another. Click the 8.</source>
      <translation>Jede Karte, die du nimmst, legt eine andere frei. Klicke auf die 8.</translation>
    </message>
    <message>
      <source>And the 7.</source>
      <translation>Und auf die 7.</translation>
    </message>
    <message>
      <source>When you cannot go on, or would rather not, click the stock for a new card. You go through the stock only once.</source>
      <translation>Wenn du nicht weiterkannst oder -willst, klicke auf den Talon für eine neue Karte. Du gehst den Talon nur einmal durch.</translation>
    </message>
    <message>
      <source>The queen goes on the jack.</source>
      <translation>Die Dame kommt auf den Buben.</translation>
    </message>
    <message>
      <source>And the king on the queen.</source>
      <translation>Und der König auf die Dame.</translation>
    </message>
    <message>
      <source>Kings and aces are not neighbours, so the ace cannot follow. Only a queen goes on a king.</source>
      <translation>König und Ass sind keine Nachbarn, also kann das Ass nicht folgen. Auf einen König passt nur eine Dame.</translation>
    </message>
    <message>
      <source>Nothing fits the queen. Click the stock.</source>
      <translation>Zur Dame passt nichts. Klicke auf den Talon.</translation>
    </message>
    <message>
      <source>An ace goes only on a 2. Now it can leave.</source>
      <translation>Ein Ass passt nur auf eine 2. Jetzt kann es weg.</translation>
    </message>
    <message>
      <source>Those are all the rules. Each card left in the columns adds one to your score, and the lowest score is the best.</source>
      <translation>Das sind alle Regeln. Jede Karte, die in den Spalten bleibt, zählt einen Punkt, und je weniger Punkte, desto besser.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Intelligence</name>
    <message>
      <source>Your aim is to put two packs on eight foundations. Aces go there as they are dealt. Send the 2 of hearts up after its ace.</source>
      <translation>Zwei Kartenspiele sollen auf acht Zielstapel. Die Asse landen schon beim Geben dort. Lege die Herz-2 auf ihr Ass.</translation>
    </message>
    <message>
      <source>Only the top card of a fan, at its right, can move. Now it is the 3 of hearts.</source>
      <translation>Nur die oberste Karte eines Fächers, ganz rechts, ist spielbar. Jetzt ist das die Herz-3.</translation>
    </message>
    <message>
      <source>The 4 of hearts is next.</source>
      <translation>Als Nächstes kommt die Herz-4.</translation>
    </message>
    <message>
      <source>On a fan, a card goes on its own suit, one rank up or down. Put the 7 of clubs on the 8.</source>
      <translation>Im Fächer kommt eine Karte auf die eigene Farbe, einen Wert höher oder tiefer. Lege die Kreuz-7 auf die 8.</translation>
    </message>
    <message>
      <source>A fan may change direction. Put the other 8 of clubs on the 7.</source>
      <translation>Ein Fächer darf die Richtung wechseln. Lege die andere Kreuz-8 auf die 7.</translation>
    </message>
    <message>
      <source>Cards move one at a time. The 9 of clubs goes on the 8.</source>
      <translation>Karten ziehen nur einzeln um. Die Kreuz-9 kommt auf die 8.</translation>
    </message>
    <message>
      <source>Empty the first fan: put its 9 of diamonds on the 10.</source>
      <translation>Leere den ersten Fächer: Lege seine Karo-9 auf die 10.</translation>
    </message>
    <message>
      <source>An emptied fan takes three new cards from the stock at once, and an ace among them goes up. Send up the 2 of spades.</source>
      <translation>Ein geleerter Fächer bekommt sofort drei neue Karten vom Talon; ein Ass darunter wandert auf einen Zielstapel. Lege die Pik-2 hoch.</translation>
    </message>
    <message>
      <source>And the 3 of spades.</source>
      <translation>Und die Pik-3.</translation>
    </message>
    <message>
      <source>You never draw from the stock. Clicking it redeals: the fans and the stock are shuffled together. Try it now.</source>
      <translation>Vom Talon wird nie gezogen. Ein Klick darauf mischt Fächer und Talon zusammen neu. Probiere es jetzt aus.</translation>
    </message>
    <message>
      <source>Those are all the rules. You have two redeals. Empty as many fans as you can before each.</source>
      <translation>Das sind alle Regeln. Du darfst zweimal neu mischen. Leere vorher jeweils so viele Fächer wie möglich.</translation>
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
    <name>Lesson: La Belle Lucie</name>
    <message>
      <source>Your aim is to put every card on the foundations. Only the top card of a fan, at its right, can move. Send up the ace of hearts.</source>
      <translation>Alle Karten sollen auf die Zielstapel. Nur die oberste Karte eines Fächers, ganz rechts, ist spielbar. Lege das Herz-Ass hoch.</translation>
    </message>
    <message>
      <source>A foundation goes up in one suit. The 2 of hearts is next.</source>
      <translation>Ein Zielstapel wächst in einer Farbe aufwärts. Als Nächstes kommt die Herz-2.</translation>
    </message>
    <message>
      <source>Send up the 3 too. Its fan is then empty, and an empty fan stays empty.</source>
      <translation>Lege auch die 3 hoch. Ihr Fächer ist dann leer, und ein leerer Fächer bleibt leer.</translation>
    </message>
    <message>
      <source>On a fan, a card goes on the next higher card of its own suit. Put the 7 of clubs on the 8 of clubs.</source>
      <translation>Im Fächer kommt eine Karte auf die nächsthöhere ihrer eigenen Farbe. Lege die Kreuz-7 auf die Kreuz-8.</translation>
    </message>
    <message>
      <source>That freed the ace of spades. Send it up.</source>
      <translation>Damit ist das Pik-Ass frei. Lege es hoch.</translation>
    </message>
    <message>
      <source>A fan may grow to any length. The 6 of clubs goes on the 7.</source>
      <translation>Ein Fächer darf beliebig lang werden. Die Kreuz-6 kommt auf die 7.</translation>
    </message>
    <message>
      <source>Cards move only one at a time, and a card that has moved once cannot move to a fan again. Put the 6 of diamonds on the 7.</source>
      <translation>Karten ziehen nur einzeln um, und eine einmal angelegte Karte kann auf keinen anderen Fächer mehr. Lege die Karo-6 auf die 7.</translation>
    </message>
    <message>
      <source>Now the 5 of diamonds can follow.</source>
      <translation>Jetzt kann die Karo-5 folgen.</translation>
    </message>
    <message>
      <source>That was worth it, for the 2 of spades is free. Send it up.</source>
      <translation>Das hat sich gelohnt, denn die Pik-2 ist frei. Lege sie hoch.</translation>
    </message>
    <message>
      <source>When you are stuck, click the round arrow to redeal. All the cards in the fans are shuffled and dealt again.</source>
      <translation>Wenn du feststeckst, klicke auf den runden Pfeil. Alle Karten der Fächer werden dann neu gemischt und ausgelegt.</translation>
    </message>
    <message>
      <source>Those are all the rules. You have two redeals, so send up all that you can before each.</source>
      <translation>Das sind alle Regeln. Du darfst zweimal neu mischen. Lege vorher jeweils alles hoch, was geht.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Pyramid</name>
    <message>
      <source>Your aim is to clear the pyramid, in cards that add up to 13. A king is 13 by itself. Click it.</source>
      <translation>Räume die Pyramide ab, mit Karten, die zusammen 13 ergeben. Ein König zählt allein schon 13. Klicke auf ihn.</translation>
    </message>
    <message>
      <source>The 6 and the 7 make 13. Click one and then the other, or drag one onto the other.</source>
      <translation>6 und 7 ergeben 13. Klicke erst die eine und dann die andere Karte an, oder ziehe die eine auf die andere.</translation>
    </message>
    <message>
      <source>A card is in play once both cards that cover it are gone. An ace is 1 and a queen 12, so pair them.</source>
      <translation>Eine Karte ist im Spiel, sobald beide Karten weg sind, die auf ihr liegen. Ein Ass zählt 1 und eine Dame 12: Kombiniere sie.</translation>
    </message>
    <message>
      <source>The face-up card beside the stock is in play too. Pair its 9 with the 4.</source>
      <translation>Auch die offene Karte neben dem Talon ist im Spiel. Kombiniere diese 9 mit der 4.</translation>
    </message>
    <message>
      <source>The 5 has no partner. Click the face-down stock to move it to the waste and see the next card.</source>
      <translation>Die 5 hat keinen Partner. Klicke auf den verdeckten Talon: Sie kommt auf die Ablage, und du siehst die nächste Karte.</translation>
    </message>
    <message>
      <source>The top card of the waste stays in play. Pair it with the 8.</source>
      <translation>Die oberste Karte der Ablage bleibt im Spiel. Kombiniere sie mit der 8.</translation>
    </message>
    <message>
      <source>You never have to take a pair at once. Click the stock again.</source>
      <translation>Du musst ein Paar nie sofort nehmen. Klicke noch einmal auf den Talon.</translation>
    </message>
    <message>
      <source>A jack is 11. Pair the jack in the waste with the 2.</source>
      <translation>Ein Bube zählt 11. Kombiniere den Buben auf der Ablage mit der 2.</translation>
    </message>
    <message>
      <source>Here is another uncovered king.</source>
      <translation>Hier liegt noch ein König frei.</translation>
    </message>
    <message>
      <source>A pair from the pyramid opens the most. Take the 4 and the 9.</source>
      <translation>Ein Paar aus der Pyramide legt am meisten frei. Nimm die 4 und die 9.</translation>
    </message>
    <message>
      <source>And the 3 with the 10.</source>
      <translation>Und die 3 mit der 10.</translation>
    </message>
    <message>
      <source>Those are all the rules. You may go through the stock three times.</source>
      <translation>Das sind alle Regeln. Du darfst den Talon dreimal durchgehen.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Spider</name>
    <message>
      <source>Your aim is to build whole suits from the king down to the ace. One is begun for you. Put the 8 of spades on the 9.</source>
      <translation>Bilde ganze Farben vom König abwärts bis zum Ass. Eine ist schon angefangen. Lege die Pik-8 auf die 9.</translation>
    </message>
    <message>
      <source>Add the 7. The hidden card under it turns up by itself.</source>
      <translation>Lege die 7 an. Die verdeckte Karte darunter dreht sich von selbst um.</translation>
    </message>
    <message>
      <source>A card may go on any card that is one rank higher, whatever the suit. Put the 5 of spades on the 6 of hearts.</source>
      <translation>Eine Karte darf auf jede nächsthöhere, egal welcher Farbe. Lege die Pik-5 auf die Herz-6.</translation>
    </message>
    <message>
      <source>Put the 4 of spades on the 5.</source>
      <translation>Lege die Pik-4 auf die 5.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together, so the heart is shaded. An empty column takes anything: move the 5 and the 4 there.</source>
      <translation>Nur Karten einer Farbe ziehen zusammen um, daher ist die Herzkarte abgedunkelt. In eine leere Spalte darf alles: Lege 5 und 4 dorthin.</translation>
    </message>
    <message>
      <source>Go on with your suit. The 6 of spades goes on the 7.</source>
      <translation>Setze deine Farbe fort. Die Pik-6 kommt auf die 7.</translation>
    </message>
    <message>
      <source>Now bring the 5 and the 4 together.</source>
      <translation>Hole jetzt die 5 und die 4 zusammen dazu.</translation>
    </message>
    <message>
      <source>Add the 3.</source>
      <translation>Lege die 3 an.</translation>
    </message>
    <message>
      <source>You need new cards, but no row can be dealt while a column is empty. Fill it with the king of hearts.</source>
      <translation>Du brauchst neue Karten, aber solange eine Spalte leer ist, wird keine Reihe gegeben. Fülle sie mit dem Herz-König.</translation>
    </message>
    <message>
      <source>Click the stock to deal one card onto every column.</source>
      <translation>Klicke auf den Talon, um auf jede Spalte eine Karte zu geben.</translation>
    </message>
    <message>
      <source>By luck, the 2 fell in its place. Add the ace, and the finished suit leaves by itself.</source>
      <translation>Glück gehabt: Die 2 ist genau richtig gefallen. Lege das Ass an, und die fertige Farbe verschwindet von selbst.</translation>
    </message>
    <message>
      <source>Those are all the rules. Eight finished suits win the game.</source>
      <translation>Das sind alle Regeln. Mit acht fertigen Farben ist die Partie gewonnen.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: TriPeaks</name>
    <message>
      <source>Your aim is to clear the three peaks. A face-up card may go on the discard pile if it is one rank higher or lower. Click the queen.</source>
      <translation>Räume die drei Gipfel ab. Eine offene Karte darf auf den Abwurfstapel, wenn sie einen Wert höher oder tiefer ist. Klicke auf die Dame.</translation>
    </message>
    <message>
      <source>Now the queen is the card to match. Suits and colours do not matter. Click the king.</source>
      <translation>Jetzt muss die nächste Karte zur Dame passen. Die Farbe spielt keine Rolle. Klicke auf den König.</translation>
    </message>
    <message>
      <source>A card turns up when both cards that cover it are gone. Kings and aces are neighbours, so click the ace.</source>
      <translation>Eine Karte dreht sich um, sobald beide Karten weg sind, die auf ihr liegen. König und Ass sind Nachbarn, also klicke auf das Ass.</translation>
    </message>
    <message>
      <source>The 2 follows the ace. Each card of a streak scores more than the last.</source>
      <translation>Auf das Ass folgt die 2. Jede Karte einer Serie bringt mehr Punkte als die vorige.</translation>
    </message>
    <message>
      <source>You may change direction at any time. Go back down to the ace.</source>
      <translation>Du darfst jederzeit die Richtung wechseln. Gehe wieder abwärts zum Ass.</translation>
    </message>
    <message>
      <source>Nothing fits. Click the stock for a new card, which ends the streak. You go through the stock only once.</source>
      <translation>Nichts passt. Klicke auf den Talon für eine neue Karte; damit endet die Serie. Du gehst den Talon nur einmal durch.</translation>
    </message>
    <message>
      <source>Take the 7. A card high in a peak is worth more to you than one in the bottom row.</source>
      <translation>Nimm die 7. Eine Karte weit oben im Gipfel nützt dir mehr als eine aus der untersten Reihe.</translation>
    </message>
    <message>
      <source>Then the 8.</source>
      <translation>Dann die 8.</translation>
    </message>
    <message>
      <source>And the 9 that it turned up.</source>
      <translation>Und die 9, die dadurch aufgedeckt wurde.</translation>
    </message>
    <message>
      <source>The 10 uncovers the top of the peak.</source>
      <translation>Die 10 legt die Spitze des Gipfels frei.</translation>
    </message>
    <message>
      <source>Take the 9. Each peak that you clear earns a bonus.</source>
      <translation>Nimm die 9. Jeder abgeräumte Gipfel bringt einen Bonus.</translation>
    </message>
    <message>
      <source>Those are all the rules. Look for long streaks, and draw only when you must.</source>
      <translation>Das sind alle Regeln. Suche lange Serien und ziehe nur, wenn es sein muss.</translation>
    </message>
  </context>
  <context>
    <name>Lists</name>
    <message>
      <source>{first}, {rest}</source>
      <extracomment>Joins a list, of cards for instance. To give the list a form, pass it on to both parts.</extracomment>
      <translation>{first}, {rest}</translation>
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
      <source>Dail&amp;y Deal...</source>
      <translation>&amp;Tagespartie...</translation>
    </message>
    <message>
      <source>One winnable deal a day, the same for everyone</source>
      <translation>Jeden Tag eine lösbare Partie, für alle dieselbe</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>Monats&amp;rätsel...</translation>
    </message>
    <message>
      <source>Open this month's envelope: a run of deals with a word to earn</source>
      <translation>Den Umschlag des Monats öffnen: mehrere Partien, für die es ein Wort gibt</translation>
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
      <source>Play all the remaining cards to the foundations</source>
      <translation>Alle übrigen Karten auf die Zielstapel legen</translation>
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
      <source>One click moves a card to its most likely place</source>
      <translation>Ein Klick legt eine Karte an den naheliegenden Platz</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>Alle &amp;Optionen...</translation>
    </message>
    <message>
      <source>Change this game's options</source>
      <translation>Die Optionen dieses Spiels ändern</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Karten und Tisch...</translation>
    </message>
    <message>
      <source>Choose the card back, the card faces and the table colour</source>
      <translation>Kartenrücken, Kartenbild und Tischfarbe wählen</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>Für &amp;Linkshänder</translation>
    </message>
    <message>
      <source>Put the stock on the right</source>
      <translation>Den Talon nach rechts legen</translation>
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
      <source>Take up the deal that was set aside</source>
      <translation>Die zurückgestellte Partie wieder aufnehmen</translation>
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
      <source>Play the last cards by themselves once the game is sure to be won</source>
      <translation>Die letzten Karten automatisch spielen, sobald der Sieg sicher ist</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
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
      <source>Column &amp;Numbers</source>
      <translation>Spalten&amp;nummern</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Für jeden Stapel anzeigen, welche Zahl oder welchen Buchstaben du tippst</translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Die Datei {file} lässt sich nicht speichern ({reason}).</translation>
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
      <translation>neu mischen</translation>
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
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>gezogen: {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>eine Farbe ist fertig: {suit}</translation>
    </message>
    <message>
      <source>{pile} now shows {card}</source>
      <extracomment>Spoken: {card} is the new top card of {pile}.</extracomment>
      <translation>{pile:wo} liegt jetzt {card:nom} oben</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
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
      <source>Any deal</source>
      <translation>Beliebig</translation>
    </message>
    <message>
      <source>Winnable: Easy</source>
      <translation>Lösbar: leicht</translation>
    </message>
    <message>
      <source>Winnable: Medium</source>
      <translation>Lösbar: mittel</translation>
    </message>
    <message>
      <source>Winnable: Hard</source>
      <translation>Lösbar: schwer</translation>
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
      <source>Deal #{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Partie Nr. {deal} wartet bei Zug {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Neues Spiel</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spiele</translation>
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
      <source>{game} Options</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Optionen für {game}</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>One-clic&amp;k Play</source>
      <translation>&amp;Ein-Klick-Spiel</translation>
    </message>
    <message>
      <source>One click plays a card to its obvious place</source>
      <translation>Ein Klick legt eine Karte an den naheliegenden Platz</translation>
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
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Link: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>Die Coach-Leiste öffnet sich, wenn du die Aufgaben verlässt.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>Die Coach-Leiste ist offen. Tab führt zu ihren Zügen.</translation>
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
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>Zelle {number}|wohin=in Zelle {number}|wo=in Zelle {number}|woher=aus Zelle {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>Spalte {number}|wohin=auf Spalte {number}|wo=in Spalte {number}|woher=von Spalte {number}</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, in La Belle Lucie and Intelligence.</extracomment>
      <translation>Fächer {number}|wohin=auf Fächer {number}|wo=in Fächer {number}|woher=von Fächer {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>The place of one card in a pyramid or a peak.</extracomment>
      <translation>Platz {number}|wohin=auf Platz {number}|wo=auf Platz {number}|woher=von Platz {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>offene Talonkarte|acc=den Platz neben dem Talon|wohin=neben den Talon|wo=neben dem Talon|woher=vom Talon</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>fertige Farbe {number}|acc=die fertige Farbe {number}|wohin=auf die fertige Farbe {number}|wo=auf der fertigen Farbe {number}|woher=von der fertigen Farbe {number}</translation>
    </message>
  </context>
  <context>
    <name>PlayCommands</name>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>Spicken geht nur mit der Option „1 Karte ziehen“.</translation>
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
      <source>Puzzle {number} of {count}</source>
      <translation>Aufgabe {number} von {count}</translation>
    </message>
    <message>
      <source>{mark} at move {number}:
{move}</source>
      <extracomment>Two lines, such as "Blunder at move 12" and "Nine of clubs to column 3". {move} is a move.</extracomment>
      <translation>{mark} bei Zug {number}:
{move}</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Gelöst: {solved} von {count}</translation>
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
      <source>The coach is thinking...</source>
      <translation>Der Coach überlegt...</translation>
    </message>
    <message>
      <source>Find a better move, and play it on the table.</source>
      <translation>Finde einen besseren Zug und spiele ihn auf dem Tisch.</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Neuer Versuch</translation>
    </message>
    <message>
      <source>Show the &amp;Answer</source>
      <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>&amp;Nächste Aufgabe</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>&amp;Zurück zur Analyse</translation>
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
      <source>{text} shows a game under way; give the board as it was dealt</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} zeigt eine laufende Partie; gib die Auslage so an, wie sie gegeben wurde</translation>
    </message>
    <message>
      <source>a FreeCell board, as it was dealt, has eight lines of 7, 7, 7, 7, 6, 6, 6 and 6 cards, or six lines of 8 and one of 4; this has lines of {counts}</source>
      <translation>eine frisch gegebene FreeCell-Auslage hat acht Zeilen mit 7, 7, 7, 7, 6, 6, 6 und 6 Karten oder sechs Zeilen mit 8 und eine mit 4; diese hat Zeilen mit {counts}</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>das ist ein formatiertes Dokument; speichere es als reinen Text</translation>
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
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>Zeile {line}: {cause}</translation>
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
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>dem Protokoll fehlt die Zeile "{key}:"</translation>
    </message>
    <message>
      <source>a record has "deal:" or "pack:", but not both</source>
      <translation>ein Protokoll hat "deal:" oder "pack:", aber nicht beides</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>{key} ist doppelt angegeben, als {first} und als {second}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Zug {number}, {move}, ist nicht erlaubt. {reason}</translation>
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
    <name>Records</name>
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
      <translation>Die Partie wurde geöffnet, aber nicht ihr ganzer Text war verständlich:</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>SolonQt-Partien (*.solon)</translation>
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
      <translation>Du darfst nicht mehr neu mischen.</translation>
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
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>Die Folge ist zu lang für die freien Zellen und Spalten: Nur %n Karte kann dorthin.</numerusform>
        <numerusform>Die Folge ist zu lang für die freien Zellen und Spalten: Nur %n Karten können dorthin.</numerusform>
      </translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>Karten auf dem Zielstapel bleiben liegen. Im Menü „Optionen“ kannst du das Zurückholen erlauben.</translation>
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
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Zusammen verschiebbar sind nur absteigende Karten einer Farbe.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Lege in jede Spalte eine Karte, bevor du eine neue Reihe gibst.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Eine Farbe verschwindet von selbst, sobald sie vom König bis zum Ass reicht.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>The game is paused.</source>
      <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
      <source>{deal} is set aside, and the Game menu offers it back.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} ist zurückgestellt und wartet im Menü „Spiel“.</translation>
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
      <source>Every card can go up now.</source>
      <extracomment>"Up" is to the foundations.</extracomment>
      <translation>Jetzt lassen sich alle Karten hochlegen.</translation>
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
      <source>Print &amp;all words (%n page(s))</source>
      <translation>
        <numerusform>&amp;Alle Wörter drucken (%n Seite)</numerusform>
        <numerusform>&amp;Alle Wörter drucken (%n Seiten)</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>Das Zeugnis konnte nicht gedruckt werden.</translation>
    </message>
    <message>
      <source>Save Report Card as PDF</source>
      <translation>Zeugnis als PDF speichern</translation>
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
      <source>Save Report Card to Send</source>
      <translation>Zeugnis zum Senden speichern</translation>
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
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Diese Partie ist noch zu gewinnen, obwohl Zug {worst} sie gefährdet hat.</translation>
    </message>
    <message>
      <source>You have played well, and this game can still be won.</source>
      <translation>Du hast gut gespielt, und diese Partie ist noch zu gewinnen.</translation>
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
      <source>Move {worst} cost you the most.</source>
      <translation>Zug {worst} hat dich am meisten gekostet.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>Der Coach findet in deinem Spiel keinen Fehler.</translation>
    </message>
    <message>
      <source>No move can win from here.</source>
      <translation>Von hier aus führt kein Zug zum Sieg.</translation>
    </message>
    <message>
      <source>Yes, that is the best move.</source>
      <translation>Ja, das ist der beste Zug.</translation>
    </message>
    <message>
      <source>That is the move that you played. Try another.</source>
      <translation>Diesen Zug hattest du gespielt. Versuche einen anderen.</translation>
    </message>
    <message>
      <source>Yes, that is about as good as the coach's move.</source>
      <translation>Ja, das ist etwa so gut wie der Zug des Coachs.</translation>
    </message>
    <message>
      <source>That would lose the game. Try another move.</source>
      <translation>Damit wäre die Partie verloren. Versuche einen anderen Zug.</translation>
    </message>
    <message>
      <source>There is a better move than that. Try another.</source>
      <translation>Es gibt einen besseren Zug. Versuche einen anderen.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Besserer Zug</translation>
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
      <translation>Er hat einen Sieg weniger wahrscheinlich gemacht.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>Er hat einen sicheren Sieg verschenkt.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Er hat etwa %n Prozentpunkt deiner Gewinnchance gekostet.</numerusform>
        <numerusform>Er hat etwa %n Prozentpunkte deiner Gewinnchance gekostet.</numerusform>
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
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Genauigkeit</translation>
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
    <name>SelectDealDialog</name>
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
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>beginnt mit {rank:dat} {rank:gebeugt}</translation>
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
      <source>The foundations are empty</source>
      <translation>Die Zielstapel sind leer</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Zielstapel: {cards}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>Es gibt keinen erlaubten Zug</translation>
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
      <source>Export History</source>
      <translation>Verlauf exportieren</translation>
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
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Abgeräumte Karten: {done} von {needed}.</translation>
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
      <source>You win the Daily Deal!</source>
      <translation>Tagespartie gewonnen!</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which the Daily Deal was won.</extracomment>
      <translation>Tage in Folge</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Jeden Tag des Monats gewonnen: Der Pokal gehört dir!</translation>
    </message>
    <message>
      <source>Win tomorrow's deal to keep your streak going.</source>
      <translation>Gewinne auch morgen, damit deine Serie hält.</translation>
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
  </context>
  <context>
    <name>SummaryDialog</name>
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
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Grundwert: {symbol}</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>Mischen: noch {count}</translation>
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
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Serie: {count}</translation>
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
      <source>Classic green</source>
      <translation>Klassikgrün</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Petrol</translation>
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
      <source>Plum</source>
      <translation>Pflaume</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Schiefer</translation>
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
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Symbolleiste</translation>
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
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>Tag</translation>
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
