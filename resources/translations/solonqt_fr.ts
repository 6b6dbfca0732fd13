<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Built with Qt {qt} and Python {python}.</source>
      <translation>Réalisé avec Qt {qt} et Python {python}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Le solveur est compilé.</translation>
    </message>
    <message>
      <source>The solver is not compiled, so the coach is slower.</source>
      <translation>Le solveur n'est pas compilé : le coach est donc plus lent.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Impossible de lire le fichier {file} ({reason}).</translation>
    </message>
    <message>
      <source>About SolonQt</source>
      <translation>À propos de SolonQt</translation>
    </message>
    <message>
      <source>Solitaire, with keyboard play and an exact solver as your coach. SolonQt is free software, and it never goes online.</source>
      <translation>Des jeux de solitaire, jouables au clavier, avec un solveur exact pour coach. SolonQt est un logiciel libre et ne se connecte jamais à Internet.</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and await native readers. To correct one, follow docs/translating.md in SolonQt's source code.</source>
      <translation>Les traductions ont été faites par un modèle de langage et attendent la relecture de locuteurs natifs. Pour en corriger une, suivez docs/translating.md dans le code source de SolonQt.</translation>
    </message>
    <message>
      <source>&amp;Licences:</source>
      <translation>&amp;Licences :</translation>
    </message>
    <message>
      <source>Licence text</source>
      <translation>Texte de la licence</translation>
    </message>
  </context>
  <context>
    <name>AccessibleTable</name>
    <message>
      <source>Piles</source>
      <translation>Piles</translation>
    </message>
  </context>
  <context>
    <name>Appearance</name>
    <message>
      <source>The cards are as large as this game allows in this window.</source>
      <translation>Les cartes ont la taille maximale pour ce jeu dans cette fenêtre.</translation>
    </message>
    <message>
      <source>The cards are as small as they can be.</source>
      <translation>Les cartes ont déjà la taille minimale.</translation>
    </message>
    <message>
      <source>Card size: {percentage}</source>
      <translation>Taille des cartes : {percentage}</translation>
    </message>
  </context>
  <context>
    <name>AppearanceDialog</name>
    <message>
      <source>The deck's own</source>
      <extracomment>The back that came with the chosen deck.</extracomment>
      <translation>Dos d'origine</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Votre image</translation>
    </message>
    <message>
      <source>Choose Any File of the Deck</source>
      <translation>Choisir n'importe quel fichier du jeu de cartes</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Choisir une image</translation>
    </message>
    <message>
      <source>Drawing the cards...</source>
      <translation>Dessin des cartes...</translation>
    </message>
    <message>
      <source>Reading the picture...</source>
      <translation>Lecture de l'image...</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Cartes et tapis</translation>
    </message>
    <message>
      <source>&amp;Faces</source>
      <extracomment>A tab: the fronts of the cards.</extracomment>
      <translation>&amp;Faces</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>Faces des cartes</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>&amp;Gros caractères</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>De grandes valeurs et de grands symboles à la place des points et des figures</translation>
    </message>
    <message>
      <source>Four &amp;colours</source>
      <translation>&amp;Quatre teintes</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>Chaque couleur a sa propre teinte : deux chaudes et deux sombres</translation>
    </message>
    <message>
      <source>&amp;Add a Deck...</source>
      <translation>&amp;Ajouter un jeu...</translation>
    </message>
    <message>
      <source>A deck of KDE, Aisleriot or PySolFC, or a folder of 52 pictures</source>
      <translation>Un jeu de cartes de KDE, d'Aisleriot ou de PySolFC, ou un dossier de 52 images</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>&amp;Retirer</translation>
    </message>
    <message>
      <source>Take a deck that you added off this list; its files stay</source>
      <translation>Retirer de la liste un jeu que vous avez ajouté ; ses fichiers sont conservés</translation>
    </message>
    <message>
      <source>&amp;Backs</source>
      <extracomment>A tab: the backs of the cards.</extracomment>
      <translation>&amp;Dos</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Dos des cartes</translation>
    </message>
    <message>
      <source>Choose a &amp;Picture...</source>
      <translation>Choisir une &amp;image...</translation>
    </message>
    <message>
      <source>Put a picture of your own on the backs of the cards</source>
      <translation>Mettre une de vos images au dos des cartes</translation>
    </message>
    <message>
      <source>&amp;Tables</source>
      <extracomment>A tab: what the cards lie on.</extracomment>
      <translation>&amp;Tapis</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tapis</translation>
    </message>
    <message>
      <source>Play on a picture of your own</source>
      <translation>Jouer sur une de vos images</translation>
    </message>
    <message>
      <source>&amp;Winning</source>
      <extracomment>A tab: how a win is celebrated.</extracomment>
      <translation>&amp;Victoire</translation>
    </message>
    <message>
      <source>Celebration of a win</source>
      <translation>Animation de victoire</translation>
    </message>
    <message>
      <source>A win is not celebrated while Animation is Off in the View menu.</source>
      <translation>La victoire n'est pas fêtée tant qu'Animation est sur « Aucune » dans le menu Affichage.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Son</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>Vo&amp;lume :</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
  </context>
  <context>
    <name>Awards</name>
    <message>
      <source>First Win</source>
      <extracomment>The name of an award, and what earns it. A name may be translated freely.</extracomment>
      <translation>Première victoire</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Gagnez une partie.</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>Fidèle au poste</translation>
    </message>
    <message>
      <source>Win 50 games.</source>
      <translation>Gagnez 50 parties.</translation>
    </message>
    <message>
      <source>Veteran</source>
      <translation>Vétéran</translation>
    </message>
    <message>
      <source>Win 500 games.</source>
      <translation>Gagnez 500 parties.</translation>
    </message>
    <message>
      <source>Hat Trick</source>
      <translation>Coup du chapeau</translation>
    </message>
    <message>
      <source>Win three deals of one game in a row.</source>
      <translation>Gagnez trois donnes de suite au même jeu.</translation>
    </message>
    <message>
      <source>Unstoppable</source>
      <translation>Irrésistible</translation>
    </message>
    <message>
      <source>Win ten deals of one game in a row.</source>
      <translation>Gagnez dix donnes de suite au même jeu.</translation>
    </message>
    <message>
      <source>On Your Own</source>
      <translation>Sans filet</translation>
    </message>
    <message>
      <source>Win without Undo or the coach.</source>
      <translation>Gagnez sans annulation ni coach.</translation>
    </message>
    <message>
      <source>Second Wind</source>
      <translation>Second souffle</translation>
    </message>
    <message>
      <source>Win the deal that you have just lost.</source>
      <translation>Gagnez la donne que vous venez de perdre.</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>Explorateur</translation>
    </message>
    <message>
      <source>Win ten different games.</source>
      <translation>Gagnez à dix jeux différents.</translation>
    </message>
    <message>
      <source>Family Album</source>
      <translation>Album de famille</translation>
    </message>
    <message>
      <source>Win a game of every family.</source>
      <translation>Gagnez à un jeu de chaque famille.</translation>
    </message>
    <message>
      <source>Grand Tour</source>
      <translation>Tour du monde</translation>
    </message>
    <message>
      <source>Win 34 different games.</source>
      <translation>Gagnez à 34 jeux différents.</translation>
    </message>
    <message>
      <source>Prospector</source>
      <translation>Chercheur d'or</translation>
    </message>
    <message>
      <source>Win Klondike with Draw 3 ten times.</source>
      <translation>Gagnez dix fois au Klondike en tirage par 3.</translation>
    </message>
    <message>
      <source>Gold Rush</source>
      <translation>Ruée vers l'or</translation>
    </message>
    <message>
      <source>Win Klondike in under three minutes.</source>
      <translation>Gagnez au Klondike en moins de trois minutes.</translation>
    </message>
    <message>
      <source>Beat the House</source>
      <translation>La banque saute</translation>
    </message>
    <message>
      <source>End a Vegas deal with a profit.</source>
      <translation>Terminez une donne Vegas avec un bénéfice.</translation>
    </message>
    <message>
      <source>Casino Regular</source>
      <translation>Pilier de casino</translation>
    </message>
    <message>
      <source>Win Canfield five times.</source>
      <translation>Gagnez cinq fois au Canfield.</translation>
    </message>
    <message>
      <source>Clear Head</source>
      <translation>Tête froide</translation>
    </message>
    <message>
      <source>Win FreeCell ten times without Undo or the coach.</source>
      <translation>Gagnez dix fois au FreeCell sans annulation ni coach.</translation>
    </message>
    <message>
      <source>Web Spinner</source>
      <translation>Tisseur de toile</translation>
    </message>
    <message>
      <source>Win Spider with two suits or more.</source>
      <translation>Gagnez au Spider à deux couleurs ou plus.</translation>
    </message>
    <message>
      <source>Black Widow</source>
      <translation>Veuve noire</translation>
    </message>
    <message>
      <source>Win Spider with four suits.</source>
      <translation>Gagnez au Spider à quatre couleurs.</translation>
    </message>
    <message>
      <source>Eagle</source>
      <translation>Eagle</translation>
    </message>
    <message>
      <source>Clear a hole of Golf with three cards to spare.</source>
      <translation>Réussissez un trou au Golf avec trois cartes d'avance.</translation>
    </message>
    <message>
      <source>Open Sesame</source>
      <translation>Sésame, ouvre-toi</translation>
    </message>
    <message>
      <source>Win Forty Thieves.</source>
      <translation>Gagnez aux Quarante voleurs.</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>Bon élève</translation>
    </message>
    <message>
      <source>Review a finished game.</source>
      <translation>Analysez une partie terminée.</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Sans faute</translation>
    </message>
    <message>
      <source>Get a review with no mistake, and an accuracy of 80 or more.</source>
      <translation>Obtenez une analyse sans erreur, à 80 de précision ou plus.</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Fin stratège</translation>
    </message>
    <message>
      <source>Solve the puzzles of ten days.</source>
      <translation>Résolvez dix exercices du jour.</translation>
    </message>
    <message>
      <source>Early Bird</source>
      <translation>Lève-tôt</translation>
    </message>
    <message>
      <source>Win a Daily Deal.</source>
      <translation>Gagnez une donne du jour.</translation>
    </message>
    <message>
      <source>Clean Sweep</source>
      <translation>Grand chelem</translation>
    </message>
    <message>
      <source>Win all six deals of a day.</source>
      <translation>Gagnez les six donnes d'un même jour.</translation>
    </message>
    <message>
      <source>Triple Crown</source>
      <translation>Triplé</translation>
    </message>
    <message>
      <source>Meet all three goals of a day.</source>
      <translation>Atteignez les trois objectifs d'un même jour.</translation>
    </message>
    <message>
      <source>Goal Getter</source>
      <translation>Droit au but</translation>
    </message>
    <message>
      <source>Meet 25 goals.</source>
      <translation>Atteignez 25 objectifs.</translation>
    </message>
    <message>
      <source>Full Week</source>
      <translation>Sept sur sept</translation>
    </message>
    <message>
      <source>Win seven days in a row.</source>
      <translation>Gagnez sept jours de suite.</translation>
    </message>
    <message>
      <source>Golden Month</source>
      <translation>Mois en or</translation>
    </message>
    <message>
      <source>Earn a month's gold medal.</source>
      <translation>Décrochez la médaille d'or d'un mois.</translation>
    </message>
    <message>
      <source>Detective</source>
      <translation>Détective</translation>
    </message>
    <message>
      <source>Solve a Monthly Mystery.</source>
      <translation>Résolvez un mystère du mois.</translation>
    </message>
    <message>
      <source>Second Envelope</source>
      <translation>Seconde enveloppe</translation>
    </message>
    <message>
      <source>Solve an Extra Mystery.</source>
      <translation>Résolvez un mystère bonus.</translation>
    </message>
  </context>
  <context>
    <name>AwardsDialog</name>
    <message>
      <source>You have earned {earned} of {count}. Past games count too.</source>
      <translation>Vous en avez obtenu {earned} sur {count}. Vos anciennes parties comptent aussi.</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Récompenses</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Lecture...</translation>
    </message>
    <message>
      <source>The awards that you earn are shown on your Report Card.</source>
      <translation>Les récompenses obtenues figurent sur votre bulletin.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
  </context>
  <context>
    <name>Card backs</name>
    <message>
      <source>Blue lattice</source>
      <translation>Treillis bleu</translation>
    </message>
    <message>
      <source>Red lattice</source>
      <translation>Treillis rouge</translation>
    </message>
    <message>
      <source>Sunburst</source>
      <translation>Soleil</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>Vagues</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Hibou</translation>
    </message>
    <message>
      <source>Garden</source>
      <translation>Jardin</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Nuit</translation>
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
      <translation>Classique</translation>
    </message>
    <message>
      <source>Modern</source>
      <translation>Moderne</translation>
    </message>
  </context>
  <context>
    <name>Cards</name>
    <message>
      <source>other {card}</source>
      <extracomment>The twin of a card just named: "the other ten of spades". Pass each form on to {card}.</extracomment>
      <translation>autre {card}|le=l'autre {card}|au=à l'autre {card}</translation>
    </message>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>as|le=l'as|au=à l'as</translation>
    </message>
    <message>
      <source>two</source>
      <translation>deux|le=le deux|au=au deux</translation>
    </message>
    <message>
      <source>three</source>
      <translation>trois|le=le trois|au=au trois</translation>
    </message>
    <message>
      <source>four</source>
      <translation>quatre|le=le quatre|au=au quatre</translation>
    </message>
    <message>
      <source>five</source>
      <translation>cinq|le=le cinq|au=au cinq</translation>
    </message>
    <message>
      <source>six</source>
      <translation>six|le=le six|au=au six</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>sept|le=le sept|au=au sept</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>huit|le=le huit|au=au huit</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>neuf|le=le neuf|au=au neuf</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>dix|le=le dix|au=au dix</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>valet|le=le valet|au=au valet</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>dame|le=la dame|au=à la dame</translation>
    </message>
    <message>
      <source>king</source>
      <translation>roi|le=le roi|au=au roi</translation>
    </message>
    <message>
      <source>clubs</source>
      <extracomment>The suits, as they stand in the name of a card.</extracomment>
      <translation>trèfle</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>carreau</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>cœur</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>pique</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <extracomment>A card, with no article. Sentences pick its forms as {card:form}. {rank} is such as "queen". {suit} is such as "hearts".</extracomment>
      <translation>{rank} de {suit}|le={rank:le} de {suit}|au={rank:au} de {suit}</translation>
    </message>
  </context>
  <context>
    <name>Celebrations</name>
    <message>
      <source>Bouncing cards</source>
      <translation>Cascade de cartes</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Feu d'artifice</translation>
    </message>
    <message>
      <source>Dancing cards</source>
      <translation>Ronde des cartes</translation>
    </message>
    <message>
      <source>Confetti</source>
      <translation>Confettis</translation>
    </message>
    <message>
      <source>Surprise me</source>
      <extracomment>Any of the celebrations, by chance.</extracomment>
      <translation>Surprise</translation>
    </message>
  </context>
  <context>
    <name>Certificate</name>
    <message>
      <source>has the first win still to come</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>attend encore sa première victoire</translation>
    </message>
    <message numerus="yes">
      <source>has won %n game(s) of solitaire</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>
        <numerusform>a gagné %n partie de solitaire</numerusform>
        <numerusform>a gagné %n parties de solitaire</numerusform>
      </translation>
    </message>
    <message>
      <source>A trophy for every day of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Trophée du mois complet : {month}</translation>
    </message>
    <message>
      <source>Issued by SolonQt on {date}</source>
      <extracomment>{date} is a date.</extracomment>
      <translation>Délivré par SolonQt le {date}</translation>
    </message>
    <message>
      <source>Report Card</source>
      <translation>Bulletin</translation>
    </message>
    <message numerus="yes">
      <source>win(s)</source>
      <extracomment>On a seal, under the number of games won.</extracomment>
      <translation>
        <numerusform>victoire</numerusform>
        <numerusform>victoires</numerusform>
      </translation>
    </message>
    <message>
      <source>SOLONQT SOLITAIRE</source>
      <translation>SOLONQT SOLITAIRE</translation>
    </message>
    <message>
      <source>This is to certify that</source>
      <extracomment>The player's name follows on its own line, and then "has won 3 games of solitaire".</extracomment>
      <translation>Le présent bulletin atteste que</translation>
    </message>
    <message>
      <source>AWARDS</source>
      <translation>RÉCOMPENSES</translation>
    </message>
    <message>
      <source>WINS</source>
      <translation>VICTOIRES</translation>
    </message>
    <message numerus="yes">
      <source>%n other game(s)</source>
      <extracomment>The last row of a table of games, with the wins of those that do not fit.</extracomment>
      <translation>
        <numerusform>%n autre jeu</numerusform>
        <numerusform>%n autres jeux</numerusform>
      </translation>
    </message>
    <message>
      <source>Won</source>
      <extracomment>Narrow columns of numbers. "No help" counts the wins without help.</extracomment>
      <translation>Gagnées</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>Sans aide</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Temps min.</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Coups min.</translation>
    </message>
    <message numerus="yes">
      <source>Latest of %n secret word(s)</source>
      <translation>
        <numerusform>Dernier mot secret sur %n</numerusform>
        <numerusform>Derniers des %n mots secrets</numerusform>
      </translation>
    </message>
    <message>
      <source>SECRET WORDS</source>
      <translation>MOTS SECRETS</translation>
    </message>
    <message>
      <source>Every win reveals a word to be written here.</source>
      <translation>Chaque victoire révèle un mot, qui s'inscrit ici.</translation>
    </message>
    <message>
      <source>DAILY CHALLENGES</source>
      <translation>DÉFIS DU JOUR</translation>
    </message>
    <message>
      <source>Win ten days of a month for a medal.</source>
      <translation>Gagnez dix jours d'un mois pour une médaille.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Medals and trophies that do not fit.</extracomment>
      <translation>
        <numerusform>et %n autre</numerusform>
        <numerusform>et %n autres</numerusform>
      </translation>
    </message>
    <message>
      <source>Days won: {days}, streak: {streak}, best streak: {best}</source>
      <translation>Jours gagnés : {days}, série : {streak}, meilleure série : {best}</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Page {page} sur {pages}</translation>
    </message>
    <message>
      <source>Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Mystère, {month}</translation>
    </message>
    <message>
      <source>Extra Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Mystère bonus, {month}</translation>
    </message>
  </context>
  <context>
    <name>ChanceGraph</name>
    <message>
      <source>Chances, move by move</source>
      <translation>Vos chances, coup par coup</translation>
    </message>
  </context>
  <context>
    <name>Coach</name>
    <message>
      <source>{title}: {text}</source>
      <extracomment>A heading and what follows it, such as "Better move: Draw twice." {text} is text that is quoted or shown as it is.</extracomment>
      <translation>{title} : {text}</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A heading over a rule of thumb that a mistake broke, such as "Keep cells free".</extracomment>
      <translation>Principe</translation>
    </message>
    <message>
      <source>{move} ({count} times)</source>
      <extracomment>A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more. {move} is a move.</extracomment>
      <translation>{move} ({count} fois)</translation>
    </message>
    <message>
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>Le coach a rencontré une erreur et n'a pas de réponse. Les détails sont dans errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>Le coach ne sait pas : cette position est trop difficile à trancher.</translation>
    </message>
  </context>
  <context>
    <name>Coach pane</name>
    <message>
      <source>That would lose the game.</source>
      <translation>Ce coup ferait perdre la partie.</translation>
    </message>
    <message>
      <source>The game can still be won after that.</source>
      <translation>La partie reste gagnable après ce coup.</translation>
    </message>
    <message>
      <source>That gains nothing by itself.</source>
      <translation>À lui seul, ce coup n'apporte rien.</translation>
    </message>
    <message>
      <source>The game is won.</source>
      <translation>La partie est gagnée.</translation>
    </message>
    <message>
      <source>The coach finds nothing that could still win.</source>
      <translation>Le coach ne trouve plus aucun moyen de gagner.</translation>
    </message>
    <message>
      <source>With the best play, this game is won.</source>
      <translation>En jouant au mieux, cette partie est gagnée.</translation>
    </message>
    <message>
      <source>This move looks best.</source>
      <translation>Ce coup semble le meilleur.</translation>
    </message>
    <message>
      <source>These moves look best, in this order.</source>
      <translation>Ces coups semblent les meilleurs, dans cet ordre.</translation>
    </message>
    <message>
      <source>The chance of winning is about {percent}%.</source>
      <translation>Les chances de gagner sont d'environ {percent} %.</translation>
    </message>
  </context>
  <context>
    <name>CoachMenu</name>
    <message>
      <source>Show a good move, and why</source>
      <translation>Voir un bon coup et sa raison</translation>
    </message>
    <message>
      <source>Ask the coach whether this position can be won</source>
      <translation>Demander au coach si cette position est gagnable</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees only what you have seen</source>
      <translation>Voir un bon coup et sa raison, selon le coach qui ne voit que ce que vous avez vu</translation>
    </message>
    <message>
      <source>Sees only what you have seen</source>
      <extracomment>A heading in the Coach menu, over the commands of the fair coach.</extracomment>
      <translation>Ne voit que ce que vous avez vu</translation>
    </message>
    <message>
      <source>Sees every card, even face down</source>
      <extracomment>A heading in the Coach menu, over the commands of the all-seeing coach.</extracomment>
      <translation>Voit toutes les cartes, même cachées</translation>
    </message>
  </context>
  <context>
    <name>CoachPane</name>
    <message>
      <source>The coach is thinking...</source>
      <translation>Le coach réfléchit...</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>La partie est en pause.</translation>
    </message>
    <message>
      <source>Fair Coach</source>
      <extracomment>The coach who looks at no hidden card.</extracomment>
      <translation>Coach loyal</translation>
    </message>
    <message>
      <source>Point at a move to see it, or double-click to play it. This coach sees only the cards that you have seen.</source>
      <translation>Pointez un coup pour le voir, double-cliquez pour le jouer. Ce coach ne voit que les cartes que vous avez vues.</translation>
    </message>
  </context>
  <context>
    <name>CoachVoice</name>
    <message>
      <source>Let the coach play this game out? It will not be your win.</source>
      <translation>Laisser le coach finir cette partie ? La victoire ne sera pas la vôtre.</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Montrer</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Continuer à jouer</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Le coach réfléchit...</translation>
    </message>
    <message>
      <source>The coach is playing. Press any key or click to stop.</source>
      <translation>Le coach joue. Appuyez sur une touche ou cliquez pour l'arrêter.</translation>
    </message>
    <message>
      <source>Habit:
{habit}</source>
      <extracomment>A button on a hint, which opens the manual. {habit} is a title: "Build in suit".</extracomment>
      <translation>Principe :
{habit}</translation>
    </message>
    <message>
      <source>Habit: {habit}. {key} shows an example.</source>
      <extracomment>Spoken after a hint. {key} is "Shift+F1".</extracomment>
      <translation>Principe : {habit}. {key} affiche un exemple.</translation>
    </message>
    <message>
      <source>Keys: {keys}.</source>
      <extracomment>Spoken after a hint. {keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Touches : {keys}.</translation>
    </message>
    <message>
      <source>Yes, this game can still be won.</source>
      <translation>Oui, cette partie est encore gagnable.</translation>
    </message>
    <message>
      <source>No, this game can no longer be won.</source>
      <translation>Non, cette partie n'est plus gagnable.</translation>
    </message>
    <message>
      <source>This deal could never be won.</source>
      <translation>Cette donne n'a jamais été gagnable.</translation>
    </message>
    <message>
      <source>Back at move {number}, the last position proved winnable.</source>
      <translation>Retour au coup {number}, la dernière position gagnable à coup sûr.</translation>
    </message>
    <message>
      <source>The coach could not prove any earlier position winnable.</source>
      <translation>Le coach n'a pas pu prouver qu'une position antérieure était gagnable.</translation>
    </message>
  </context>
  <context>
    <name>Columns</name>
    <message>
      <source>Mystery</source>
      <translation>Mystère</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Deal</source>
      <extracomment>The deal's number.</extracomment>
      <translation>Donne</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Secret Word</source>
      <translation>Mot secret</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Help</source>
      <extracomment>A column that says whether Undo or the coach helped. Not the Help menu.</extracomment>
      <translation>Aide</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <extracomment>{month} is the month's name as it stands alone.</extracomment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Toutes les règles</translation>
    </message>
    <message>
      <source>Finished by coach</source>
      <translation>Finie par le coach</translation>
    </message>
    <message>
      <source>Played</source>
      <extracomment>The result of a hole of Golf that was not cleared.</extracomment>
      <translation>Jouée</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdue</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gagnée</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>The aid that was used: a noun.</extracomment>
      <translation>Annulation</translation>
    </message>
    <message>
      <source>Undo, coach</source>
      <translation>Annulation, coach</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>Il ne reste aucun coup.</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>Cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
      <source>Par is {par}.</source>
      <translation>Le par est de {par}.</translation>
    </message>
    <message>
      <source>Finish Round</source>
      <translation>Finir le parcours</translation>
    </message>
    <message>
      <source>Next Hole</source>
      <translation>Trou suivant</translation>
    </message>
    <message>
      <source>U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.</source>
      <translation>U annule, F7 rembobine, Ctrl+R recommence, F2 distribue.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Annuler le dernier coup</translation>
    </message>
    <message>
      <source>Rewind</source>
      <extracomment>A button.</extracomment>
      <translation>Rembobiner</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Revenir à la dernière position d'où la partie est gagnable</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyser</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Revoir cette partie avec le coach</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>A button: start this deal again.</extracomment>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Rejouer les mêmes cartes depuis le début</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Nouvelle donne</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Distribuer de nouvelles cartes, avec les mêmes options</translation>
    </message>
  </context>
  <context>
    <name>DealTile</name>
    <message>
      <source>Daily Deal</source>
      <translation>Donne du jour</translation>
    </message>
  </context>
  <context>
    <name>Decks</name>
    <message>
      <source>Pictures</source>
      <translation>Images</translation>
    </message>
    <message>
      <source>Any file of a deck</source>
      <translation>Tout fichier d'un jeu de cartes</translation>
    </message>
    <message>
      <source>{file} is no longer there.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} n'existe plus.</translation>
    </message>
    <message>
      <source>{file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Impossible de lire {file} ({reason}).</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not a picture.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Le fichier {file} est endommagé, ou n'est pas une image.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit} MB.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} dépasse {limit} Mo.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} compte plus de {limit} millions de pixels.</translation>
    </message>
    <message>
      <source>{file} takes more than {limit} seconds to draw.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Il faut plus de {limit} secondes pour dessiner {file}.</translation>
    </message>
    <message>
      <source>No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png or AS.png.</source>
      <extracomment>The two file names stay as they are. {file} is a file's name.</extracomment>
      <translation>Aucune carte n'a été trouvée dans {file}. Les images des cartes doivent porter des noms comme ace_of_spades.png ou AS.png.</translation>
    </message>
    <message>
      <source>{file} is not a deck of the usual 52 cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} n'est pas un jeu ordinaire de 52 cartes.</translation>
    </message>
    <message>
      <source>Missing from this deck: {cards}.</source>
      <extracomment>The cards are a list, such as "ace of spades, two of clubs". {cards} is a list of cards.</extracomment>
      <translation>Il manque à ce jeu : {cards}.</translation>
    </message>
    <message>
      <source>This deck has only {count} of the 52 cards.</source>
      <translation>Ce jeu ne contient que {count} des 52 cartes.</translation>
    </message>
    <message>
      <source>This deck does not draw properly: the {card} is broken.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Ce jeu s'affiche mal : impossible de dessiner {card:le}.</translation>
    </message>
    <message>
      <source>In this deck the {card} and the {other} look the same.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Dans ce jeu, {card:le} et {other:le} sont identiques.</translation>
    </message>
    <message>
      <source>SolonQt cannot save in {file} ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt ne peut pas enregistrer dans {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Continuer ? (Y = oui, N = non)</translation>
    </message>
    <message>
      <source>Next challenge? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Défi suivant ? (Y = oui, N = non)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>SolonQt ran into an unexpected error.</source>
      <translation>SolonQt a rencontré une erreur inattendue.</translation>
    </message>
    <message>
      <source>Your game has been saved, and you can play on.</source>
      <translation>Votre partie a été enregistrée et vous pouvez continuer à jouer.</translation>
    </message>
    <message>
      <source>The details are in the file {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Les détails sont dans le fichier {file}.</translation>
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
      <translation>Une autre fenêtre de SolonQt a enregistré dans {folder}. Vous pouvez continuer à jouer ici, mais rien n'est enregistré depuis cette fenêtre.</translation>
    </message>
    <message>
      <source>The file {file} was damaged. It has been set aside as {copy}.</source>
      <extracomment>{file} is a file's name. {copy} is a file's name.</extracomment>
      <translation>Le fichier {file} était endommagé. Il a été mis de côté sous le nom {copy}.</translation>
    </message>
    <message>
      <source>The file {file} is damaged. It has been left as it is.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Le fichier {file} est endommagé. Il a été laissé tel quel.</translation>
    </message>
    <message>
      <source>The file {file} is from a newer version of SolonQt and is left untouched.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Le fichier {file} vient d'une version plus récente de SolonQt et reste intact.</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until you upgrade.</source>
      <translation>Vous pouvez jouer, mais rien ne sera enregistré avant la mise à jour de SolonQt.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}) and is left untouched.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Le fichier {file} est illisible ({reason}) et reste intact.</translation>
    </message>
    <message>
      <source>SolonQt cannot save {file} ({reason}). The disk may be full or the folder read-only. You can play on, and saving resumes as soon as it is possible.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt ne peut pas enregistrer {file} ({reason}). Le disque est peut-être plein, ou le dossier en lecture seule. Vous pouvez continuer à jouer : l'enregistrement reprendra dès que possible.</translation>
    </message>
  </context>
  <context>
    <name>Game notes</name>
    <message>
      <source>Turn up every face-down card that you can before you deal a row, since the row covers every column.</source>
      <translation>Retournez toutes les cartes cachées possibles avant de distribuer une rangée, car elle recouvre toutes les colonnes.</translation>
    </message>
    <message>
      <source>Send cards to the foundations before you deal a row, or the row will bury them.</source>
      <translation>Montez les cartes sur les fondations avant de distribuer une rangée, sinon elle les enterrera.</translation>
    </message>
    <message>
      <source>Give an empty column to a high card, which leaves room to build a long run on it.</source>
      <translation>Réservez une colonne vide à une carte haute : vous pourrez y bâtir une longue suite.</translation>
    </message>
    <message>
      <source>You need not send a card up as soon as it fits. While it stays in its column, it can hold a lower card.</source>
      <translation>Rien n'oblige à monter une carte dès que possible. Tant qu'elle reste dans sa colonne, elle peut accueillir une carte plus basse.</translation>
    </message>
    <message>
      <source>Do not mind moving a group that is out of order. The cards in it stay free to move, and many good moves are of this kind.</source>
      <translation>N'hésitez pas à déplacer un groupe en désordre. Ses cartes restent mobiles, et beaucoup de bons coups sont de ce genre.</translation>
    </message>
    <message>
      <source>An empty column helps only a king. Before you clear one, find the king that will go there.</source>
      <translation>Une colonne vide ne sert qu'à un roi. Avant d'en vider une, trouvez le roi qui ira s'y placer.</translation>
    </message>
    <message>
      <source>There is only one card that a card can be built on. To move a card, find that one, and work out how to uncover it.</source>
      <translation>Chaque carte ne peut se poser que sur une seule autre. Pour la déplacer, trouvez celle-ci et cherchez comment la dégager.</translation>
    </message>
    <message>
      <source>When a card has two places to go, choose the one of its own suit. Only such a run can move again as one.</source>
      <translation>Quand une carte a deux destinations, choisissez celle de sa couleur. Seule une telle suite peut ensuite bouger d'un bloc.</translation>
    </message>
    <message>
      <source>Use an empty column to park a card while you sort those that were under it, and then empty it again.</source>
      <translation>Garez une carte dans une colonne vide le temps de trier celles qu'elle couvrait, puis videz de nouveau la colonne.</translation>
    </message>
    <message>
      <source>Keep the three cards of the stock until you have turned up all that you can without them.</source>
      <translation>Gardez les trois cartes de la pioche jusqu'à avoir retourné tout ce qui peut l'être sans elles.</translation>
    </message>
    <message>
      <source>When the waste's card fits on a column, it is usually right to play it. The next draw would bury it.</source>
      <translation>Quand la carte du talon va sur une colonne, mieux vaut en général la jouer. Le tirage suivant l'enterrerait.</translation>
    </message>
    <message>
      <source>Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.</source>
      <translation>Cherchez à vider une colonne. Les cartes bougent une par une : il faut des colonnes vides pour déplacer une suite.</translation>
    </message>
    <message>
      <source>Use an empty column to dig back into the waste: move its top card there, and play the one beneath.</source>
      <translation>Une colonne vide permet de creuser le talon : posez-y la carte du dessus, et jouez celle du dessous.</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see how it will come out. Only one card in the pack can hold it.</source>
      <translation>Avant de mettre une carte dans une cellule, voyez comment elle en sortira. Une seule carte du jeu peut l'accueillir.</translation>
    </message>
    <message>
      <source>Send each card up as soon as it fits. The only card that it could hold is on the foundation already.</source>
      <translation>Montez chaque carte dès que possible. La seule carte qu'elle pourrait accueillir est déjà sur la fondation.</translation>
    </message>
    <message>
      <source>Think twice before you put a king in a cell. It stays there until a column is empty or its suit is finished.</source>
      <translation>Réfléchissez bien avant de mettre un roi dans une cellule. Il y reste jusqu'à ce qu'une colonne soit vide ou sa couleur terminée.</translation>
    </message>
    <message>
      <source>Use the cells freely. In a game that goes well, more than half of them are often full.</source>
      <translation>Usez des cellules sans compter. Dans une partie bien engagée, plus de la moitié sont souvent occupées.</translation>
    </message>
    <message>
      <source>Klondike with twice the cards and two more columns. A game is long, and every card has a twin that gives you a second chance.</source>
      <translation>Un Klondike avec deux fois plus de cartes et deux colonnes de plus. La partie est longue, et chaque carte a une jumelle qui vous offre une seconde chance.</translation>
    </message>
    <message>
      <source>Go through the stock before you commit yourself. You may do so as often as you like, and it comes round in the same order.</source>
      <translation>Parcourez la pioche avant de vous engager. Vous pouvez le faire à volonté, et elle revient dans le même ordre.</translation>
    </message>
    <message>
      <source>You need not play every waste card that fits. Take those that help to turn up a face-down card.</source>
      <translation>Inutile de jouer toutes les cartes jouables du talon. Prenez celles qui aident à retourner une carte cachée.</translation>
    </message>
    <message>
      <source>The columns are built as in Klondike, but there is no waste. The stock deals a card onto every column, right on top of your work.</source>
      <translation>Les colonnes se construisent comme au Klondike, mais il n'y a pas de talon. La pioche pose une carte sur chaque colonne, par-dessus votre ouvrage.</translation>
    </message>
    <message>
      <source>A long game with two packs. Ten rows are dealt over your columns, one after another, and you tidy up between them.</source>
      <translation>Une longue patience à deux jeux. Dix rangées viennent tour à tour couvrir vos colonnes, et vous remettez de l'ordre entre-temps.</translation>
    </message>
    <message>
      <source>It looks like Klondike with the whole pack on the table. There is no stock, but any face-up card can move, however deep it lies.</source>
      <translation>On dirait un Klondike dont toutes les cartes sont sur la table. Il n'y a pas de pioche, mais toute carte visible peut bouger, si enfouie soit-elle.</translation>
    </message>
    <message>
      <source>Turning up the face-down cards is what wins. Start from a card that lies on one, and work out how to uncover a place for it.</source>
      <translation>On gagne en retournant les cartes cachées. Partez d'une carte qui en couvre une, et cherchez comment lui dégager une place.</translation>
    </message>
    <message>
      <source>Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so ask for a winnable one.</source>
      <translation>Un Yukon où l'on construit dans la même couleur, ce qui est bien plus dur. La plupart des donnes sont perdues d'avance : demandez-en une gagnable.</translation>
    </message>
    <message>
      <source>Groups of cards move freely and are built in suit. When you are stuck, the cards are gathered and dealt again without a shuffle.</source>
      <translation>Les groupes de cartes bougent librement et se posent dans la même couleur. En cas de blocage, les cartes sont ramassées et redistribuées sans être battues.</translation>
    </message>
    <message>
      <source>Expect to use both redeals. Even a well played game is seldom won before the last.</source>
      <translation>Attendez-vous à utiliser les deux redistributions. Même bien jouée, une partie se gagne rarement avant la dernière.</translation>
    </message>
    <message>
      <source>Send up what you can before a redeal, which turns many of the other cards face down again.</source>
      <translation>Montez tout ce que vous pouvez avant de redistribuer, car beaucoup des autres cartes seront de nouveau cachées.</translation>
    </message>
    <message>
      <source>A short Spider, with one pack and all four suits. Seven columns leave little room, so it is harder than it looks.</source>
      <translation>Un Spider court, avec un seul jeu et les quatre couleurs. Sept colonnes laissent peu de place : c'est plus dur qu'il n'y paraît.</translation>
    </message>
    <message>
      <source>Nearly the whole pack lies in seven tangled columns. You pull cards out from any depth, until each suit runs from king to ace.</source>
      <translation>Presque tout le jeu est emmêlé dans sept colonnes. Vous en tirez des cartes à toute profondeur, jusqu'à ranger chaque couleur du roi à l'as.</translation>
    </message>
    <message>
      <source>Scorpion with one change: any card may go to an empty column. That loosens most of the knots.</source>
      <translation>Le Scorpion, à un détail près : toute carte peut aller dans une colonne vide. Cela défait la plupart des nœuds.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any group, so it can uncover whichever card you need.</source>
      <translation>Videz tôt une colonne. Elle accepte tout groupe, ce qui permet de dégager la carte de votre choix.</translation>
    </message>
    <message>
      <source>Spider as a puzzle. Every card is face up and there is no stock, so nothing is left to luck once the cards are dealt.</source>
      <translation>Le Spider en casse-tête. Toutes les cartes sont visibles et il n'y a pas de pioche : une fois la donne faite, rien n'est laissé au hasard.</translation>
    </message>
    <message>
      <source>Begin by emptying a column. The short ones on the right are the easiest.</source>
      <translation>Commencez par vider une colonne. Les courtes, à droite, sont les plus faciles.</translation>
    </message>
    <message>
      <source>Forty cards lie face up, and you have one pass through the other 64. It is a slow, hard game, and a win is something to be proud of.</source>
      <translation>Quarante cartes sont visibles, et vous n'avez qu'un passage pour les 64 autres. Le jeu est lent et difficile, et une victoire a de quoi rendre fier.</translation>
    </message>
    <message>
      <source>Forty Thieves with two columns fewer and one pass more. What you cannot place the first time comes round again.</source>
      <translation>Les Quarante voleurs avec deux colonnes de moins et un passage de plus. Ce que vous ne placez pas la première fois reviendra.</translation>
    </message>
    <message>
      <source>The second pass comes in the same order as the first, so notice where the low cards lie.</source>
      <translation>Le second passage suit le même ordre que le premier : repérez où sont les cartes basses.</translation>
    </message>
    <message>
      <source>Forty Thieves, but a run moves as one. That small change makes it a good way into the family.</source>
      <translation>Les Quarante voleurs, mais une suite bouge d'un bloc. Ce petit changement en fait une bonne initiation à la famille.</translation>
    </message>
    <message>
      <source>Build long runs. One empty column is enough to move a whole run off the cards beneath it.</source>
      <translation>Formez de longues suites. Une colonne vide suffit pour ôter toute une suite des cartes qu'elle couvre.</translation>
    </message>
    <message>
      <source>FreeCell's table, with the columns built in suit. Every card is in view, and there are far fewer moves to choose from.</source>
      <translation>La table de FreeCell, avec des colonnes construites dans la même couleur. Tout est visible, et le choix de coups est bien plus restreint.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any card, and doubles the length of the runs that you can move.</source>
      <translation>Videz tôt une colonne. Elle accepte toute carte, et double la longueur des suites que vous pouvez déplacer.</translation>
    </message>
    <message>
      <source>An open game with eight cells, half of them full at the start. With care, nearly every deal can be won.</source>
      <translation>Un jeu à cartes visibles et à huit cellules, dont la moitié sont occupées au départ. Avec du soin, presque toutes les donnes se gagnent.</translation>
    </message>
    <message>
      <source>Ten short columns, with every card in view. Two of the four cells start full, so the first moves need the most thought.</source>
      <translation>Dix colonnes courtes, toutes cartes visibles. Deux des quatre cellules sont occupées au départ : les premiers coups demandent le plus de réflexion.</translation>
    </message>
    <message>
      <source>The first card dealt sets the rank at which the foundations start, and then lies buried under column 1. Seven cells help you to dig it out.</source>
      <translation>La première carte distribuée fixe la valeur de départ des fondations, puis reste enfouie sous la colonne 1. Sept cellules vous aident à la déterrer.</translation>
    </message>
    <message>
      <source>One suit cannot start until column 1 is dug out. Plan for that, but get on with the other three meanwhile.</source>
      <translation>Une couleur ne peut démarrer qu'une fois la colonne 1 déblayée. Prévoyez-le, mais avancez les trois autres en attendant.</translation>
    </message>
    <message>
      <source>Build long runs. They move as one even when every cell is full.</source>
      <translation>Formez de longues suites. Elles bougent d'un bloc même quand toutes les cellules sont occupées.</translation>
    </message>
    <message>
      <source>Thirteen short columns, all face up, and no stock. Suits do not matter in the columns, but an empty one can never be used again.</source>
      <translation>Treize colonnes courtes, toutes visibles, et pas de pioche. La couleur n'y compte pas, mais une colonne vide ne peut plus jamais servir.</translation>
    </message>
    <message>
      <source>Move the last card of a column only to its foundation. Anywhere else, you lose a place to build and uncover nothing.</source>
      <translation>Ne déplacez la dernière carte d'une colonne que vers sa fondation. Sinon, vous perdez une place où construire sans rien dégager.</translation>
    </message>
    <message>
      <source>Look for cards that lie over a lower card of their own suit. Each must move to another column before that suit can go on.</source>
      <translation>Repérez les cartes qui en couvrent une plus basse de leur couleur. Chacune doit changer de colonne pour que cette couleur avance.</translation>
    </message>
    <message>
      <source>The aces stand in the middle, between two wings of open cards. There are no cells and no stock, so you must make your own room.</source>
      <translation>Les as se tiennent au centre, entre deux ailes de cartes visibles. Il n'y a ni cellules ni pioche : à vous de faire de la place.</translation>
    </message>
    <message>
      <source>Empty a column as early as you can, and plan your first moves for that alone.</source>
      <translation>Videz une colonne au plus tôt, et consacrez-y tous vos premiers coups.</translation>
    </message>
    <message>
      <source>You may redeal as often as you like, but the cards keep their order. The skill is in foreseeing which of them will come to the top.</source>
      <translation>Vous pouvez redistribuer à volonté, mais les cartes gardent leur ordre. Tout l'art est de prévoir lesquelles arriveront sur le dessus.</translation>
    </message>
    <message>
      <source>Do not wait until you are stuck. A redeal is a move like any other, and is often best while other moves are left.</source>
      <translation>N'attendez pas le blocage. Redistribuer est un coup comme un autre, et souvent le meilleur alors qu'il en reste d'autres.</translation>
    </message>
    <message>
      <source>A redeal changes nothing in the columns before the first one that does not hold exactly four cards.</source>
      <translation>Une redistribution ne change rien aux colonnes qui précèdent la première n'ayant pas exactement quatre cartes.</translation>
    </message>
    <message>
      <source>Each card that you send up changes the next redeal. Sometimes it is better to redeal first.</source>
      <translation>Chaque carte montée modifie la prochaine redistribution. Mieux vaut parfois redistribuer d'abord.</translation>
    </message>
    <message>
      <source>The twelve foundations form a clock face, and you build each one until it shows its hour. It is a gentle game, with every card in view.</source>
      <translation>Les douze fondations forment un cadran, et vous montez chacune jusqu'à ce qu'elle marque son heure. C'est un jeu paisible, où tout est visible.</translation>
    </message>
    <message>
      <source>Look round the clock first. Each foundation needs only three or four cards, so find where the next one lies.</source>
      <translation>Faites d'abord le tour du cadran. Chaque fondation n'attend que trois ou quatre cartes : repérez où se trouve la prochaine.</translation>
    </message>
    <message>
      <source>A quick game on four columns, with one rule to learn. It takes a minute or two, and is seldom won.</source>
      <translation>Un jeu rapide sur quatre colonnes, avec une seule règle à apprendre. Il dure une minute ou deux, et se gagne rarement.</translation>
    </message>
    <message>
      <source>Discard whenever you can, before you deal the next row.</source>
      <translation>Défaussez tout ce que vous pouvez avant de distribuer la rangée suivante.</translation>
    </message>
    <message>
      <source>When a column is empty, choose the move to it that uncovers another discard.</source>
      <translation>Quand une colonne est vide, placez-y la carte dont le départ permet une autre défausse.</translation>
    </message>
    <message>
      <source>An ace is never discarded, so the cards under it are trapped until it moves to an empty column.</source>
      <translation>Un as n'est jamais défaussé : les cartes qu'il couvre sont bloquées jusqu'à ce qu'il passe dans une colonne vide.</translation>
    </message>
    <message>
      <source>One long chain, up and down in rank, must take every card. All are face up and there is no stock, so the whole game can be planned.</source>
      <translation>Une seule longue chaîne, qui monte et descend, doit prendre toutes les cartes. Tout est visible et il n'y a pas de pioche : la partie entière peut se prévoir.</translation>
    </message>
    <message>
      <source>Keep going in one direction, round and round through the ranks. Turn back only when you must.</source>
      <translation>Gardez le même sens, en faisant et refaisant le tour des valeurs. Ne rebroussez chemin que s'il le faut.</translation>
    </message>
    <message>
      <source>A card can follow only its neighbours in rank. Do not use up the fives and the sevens while a six is still buried.</source>
      <translation>Une carte ne peut suivre qu'une valeur voisine. N'épuisez pas les cinq et les sept tant qu'un six reste enfoui.</translation>
    </message>
    <message>
      <source>When two cards would do, take the one that uncovers a card that you will soon need.</source>
      <translation>Quand deux cartes conviennent, prenez celle qui en dégage une dont vous aurez bientôt besoin.</translation>
    </message>
    <message>
      <source>Three rows of eight places are built up in steps of three, until they show nothing but jacks, queens and kings.</source>
      <translation>Trois rangées de huit places se construisent de trois en trois, jusqu'à ne plus montrer que des valets, des dames et des rois.</translation>
    </message>
    <message>
      <source>Clear the wrong cards out of the top three rows. Each empty place there can start a new series.</source>
      <translation>Ôtez les cartes mal placées des trois rangées du haut. Chaque place libérée peut y commencer une nouvelle série.</translation>
    </message>
    <message>
      <source>Put cards where they belong before you deal, since a deal covers the whole bottom row.</source>
      <translation>Mettez les cartes à leur place avant de distribuer, car toute la rangée du bas sera recouverte.</translation>
    </message>
    <message>
      <source>You cannot park a card in the bottom row while the stock lasts, because an emptied place fills at once.</source>
      <translation>Tant que dure la pioche, impossible de garer une carte dans la rangée du bas, car une place vidée se remplit aussitôt.</translation>
    </message>
    <message>
      <source>The whole pack lies in four rows, with gaps where the aces were. Each move fills one gap and opens another.</source>
      <translation>Tout le jeu est étalé sur quatre rangées, avec des trous à la place des as. Chaque coup comble un trou et en ouvre un autre.</translation>
    </message>
    <message>
      <source>Avoid moving the card that follows a king. The gap that it leaves takes nothing.</source>
      <translation>Évitez de déplacer la carte qui suit un roi. Le trou qu'elle laisse n'accepte rien.</translation>
    </message>
    <message>
      <source>Follow each gap a few moves ahead before you start: which card fills it, and what will that card's place take?</source>
      <translation>Avant de jouer, suivez chaque trou sur quelques coups : quelle carte le comble, et laquelle prendra la place de celle-ci ?</translation>
    </message>
    <message>
      <source>Settle every card that you can before a redeal. Only settled cards keep their places.</source>
      <translation>Rangez toutes les cartes possibles avant de redistribuer. Seules les cartes rangées gardent leur place.</translation>
    </message>
  </context>
  <context>
    <name>GameFiles</name>
    <message>
      <source>The file {file} cannot be opened.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Impossible d'ouvrir le fichier {file}.</translation>
    </message>
    <message>
      <source>That text is not a playable game.</source>
      <translation>Ce texte n'est pas une partie jouable.</translation>
    </message>
    <message>
      <source>Only one game can be opened at a time.</source>
      <translation>On ne peut ouvrir qu'une partie à la fois.</translation>
    </message>
    <message>
      <source>There is no text to read a game from.</source>
      <translation>Il n'y a aucun texte où lire une partie.</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>La partie a été ouverte, mais son texte n'a pas été entièrement compris :</translation>
    </message>
    <message>
      <source>Games and boards (*.solon *.txt)</source>
      <translation>Parties et tableaux (*.solon *.txt)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Open Game</source>
      <translation>Ouvrir une partie</translation>
    </message>
    <message>
      <source>Save Game As</source>
      <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>Parties SolonQt (*.solon)</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Partie enregistrée sous {file}.</translation>
    </message>
    <message>
      <source>The game is on the clipboard, ready to paste.</source>
      <translation>La partie est dans le presse-papiers, prête à être collée.</translation>
    </message>
  </context>
  <context>
    <name>GameFlow</name>
    <message>
      <source>End Hole</source>
      <extracomment>A button. As in golf, each deal of the game Golf is a hole of a round.</extracomment>
      <translation>Arrêter le trou</translation>
    </message>
    <message>
      <source>Give up {deal}? It will count as a loss.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>Abandonner {deal} ? Cela comptera comme une défaite.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Nouvelle donne</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>The other new options apply from the next deal.</source>
      <translation>Les autres nouvelles options s'appliqueront à la prochaine donne.</translation>
    </message>
    <message>
      <source>The new options apply from the next deal.</source>
      <translation>Les nouvelles options s'appliqueront à la prochaine donne.</translation>
    </message>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Cette donne a les mêmes règles pour tout le monde.</translation>
    </message>
    <message>
      <source>The new rule applies now, and your game goes on.</source>
      <translation>La nouvelle règle s'applique dès maintenant, et votre partie continue.</translation>
    </message>
    <message>
      <source>Deal again now, with the new options?</source>
      <translation>Commencer tout de suite une donne avec les nouvelles options ?</translation>
    </message>
    <message>
      <source>This game will count as a loss.</source>
      <translation>Cette partie comptera comme une défaite.</translation>
    </message>
    <message>
      <source>Deal Now</source>
      <extracomment>Two buttons: the new options apply at once, or from the next deal on.</extracomment>
      <translation>Tout de suite</translation>
    </message>
    <message>
      <source>From the Next Deal</source>
      <translation>À la prochaine donne</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Arrêter cette partie ?</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Arrêter la partie</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <extracomment>Follows "End this game?".</extracomment>
      <translation>Elle comptera comme une défaite.</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Continuer à jouer</translation>
    </message>
    <message>
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>Une carte peut encore monter sur une fondation. Redistribuer quand même ?</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>Ramasser les cartes et les redistribuer ? Il vous restera une redistribution de moins.</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>Ramasser les cartes et les redistribuer ? C'est la dernière redistribution.</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>Redistribuer</translation>
    </message>
    <message>
      <source>End this hole with a score of {score}?</source>
      <translation>Arrêter ce trou sur un score de {score} ?</translation>
    </message>
  </context>
  <context>
    <name>GameMenu</name>
    <message>
      <source>&amp;Back to {deal}</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>Re&amp;prendre {deal}</translation>
    </message>
    <message>
      <source>&amp;All Games...</source>
      <translation>&amp;Tous les jeux...</translation>
    </message>
    <message>
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>au coup {number}</translation>
    </message>
    <message>
      <source>practice, at move {number}</source>
      <translation>entraînement, au coup {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Like Klondike</source>
      <extracomment>Headings in the list of games.</extracomment>
      <translation>Famille Klondike</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>Famille FreeCell</translation>
    </message>
    <message>
      <source>Like Spider</source>
      <translation>Famille Spider</translation>
    </message>
    <message>
      <source>Like Yukon</source>
      <translation>Famille Yukon</translation>
    </message>
    <message>
      <source>Like Forty Thieves</source>
      <translation>Famille Quarante voleurs</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Jeux d'élimination</translation>
    </message>
    <message>
      <source>One Card at a Time</source>
      <translation>Une carte à la fois</translation>
    </message>
    <message>
      <source>Grids</source>
      <translation>Grilles</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>Canfield</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>Le jeu de casino : épuisez une réserve de treize cartes.</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>Quarante voleurs</translation>
    </message>
    <message>
      <source>Two packs, one card at a time, and one pass: a hard classic.</source>
      <translation>Deux jeux, une carte à la fois, un passage : un classique ardu.</translation>
    </message>
    <message>
      <source>Forty and Eight</source>
      <translation>Quarante et huit</translation>
    </message>
    <message>
      <source>Forty Thieves with eight columns and a second pass.</source>
      <translation>Les Quarante voleurs, avec huit colonnes et un second passage.</translation>
    </message>
    <message>
      <source>Josephine</source>
      <translation>Joséphine</translation>
    </message>
    <message>
      <source>A kinder Forty Thieves, in which runs move together.</source>
      <translation>Des Quarante voleurs adoucis, où les suites bougent d'un bloc.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Every card in view and four free cells: pure skill.</source>
      <translation>Tout est visible, quatre cellules libres : place à la réflexion.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Jeu de Baker</translation>
    </message>
    <message>
      <source>FreeCell's stricter parent: columns are built in suit.</source>
      <translation>L'ancêtre sévère de FreeCell : on construit dans la même couleur.</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Eight Off</translation>
    </message>
    <message>
      <source>Eight cells, columns in suit, and spaces for kings only.</source>
      <translation>Huit cellules, des suites par couleur, et les vides aux rois seuls.</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Seahaven Towers</translation>
    </message>
    <message>
      <source>Ten short columns in suit, and four precious cells.</source>
      <translation>Dix colonnes courtes, par couleur, et quatre précieuses cellules.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Pingouin</translation>
    </message>
    <message>
      <source>Seven cells and runs of any length: dig out the first card.</source>
      <translation>Sept cellules, des suites sans limite : déterrez la première carte.</translation>
    </message>
    <message>
      <source>Golf</source>
      <translation>Golf</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Vif et léger : videz les colonnes, en montant ou en descendant.</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>TriPeaks</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Rasez trois pics par longues séries, en montant ou en descendant.</translation>
    </message>
    <message>
      <source>Black Hole</source>
      <translation>Trou noir</translation>
    </message>
    <message>
      <source>Play all seventeen fans into the hole, one up or one down.</source>
      <translation>Jetez dix-sept éventails dans le trou, en montant ou en descendant.</translation>
    </message>
    <message>
      <source>Mod3</source>
      <translation>Mod3</translation>
    </message>
    <message>
      <source>Build three rows in steps of three, up to the picture cards.</source>
      <translation>Montez trois rangées de trois en trois, jusqu'aux figures.</translation>
    </message>
    <message>
      <source>Montana</source>
      <translation>Montana</translation>
    </message>
    <message>
      <source>Slide cards into four gaps until each row runs from two to king.</source>
      <translation>Comblez quatre trous pour ordonner chaque rangée du deux au roi.</translation>
    </message>
    <message>
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Klondike</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>Le solitaire classique : sept colonnes et une pioche.</translation>
    </message>
    <message>
      <source>Double Klondike</source>
      <translation>Double Klondike</translation>
    </message>
    <message>
      <source>Klondike with two packs and nine columns: long and forgiving.</source>
      <translation>Le Klondike à deux jeux et neuf colonnes : long et indulgent.</translation>
    </message>
    <message>
      <source>Easthaven</source>
      <translation>Easthaven</translation>
    </message>
    <message>
      <source>Klondike's columns, with a stock that deals a row on them.</source>
      <translation>Les colonnes du Klondike, que la pioche couvre d'une rangée.</translation>
    </message>
    <message>
      <source>Gypsy</source>
      <translation>Gypsy</translation>
    </message>
    <message>
      <source>Two packs in alternating colours, dealt row upon row.</source>
      <translation>Deux jeux, en alternant rouge et noir, rangée après rangée.</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>La Belle Lucie</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>Dix-huit éventails, deux redistributions : prévoyez chaque coup.</translation>
    </message>
    <message>
      <source>Intelligence</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Intelligence</translation>
    </message>
    <message>
      <source>Two packs, with fans that build up or down and refill.</source>
      <translation>Deux jeux, et des éventails à double sens qui se regarnissent.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Treize à la douzaine</translation>
    </message>
    <message>
      <source>Thirteen open columns, and an empty one is gone for good.</source>
      <translation>Treize colonnes visibles ; une colonne vidée est perdue à jamais.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Château assiégé</translation>
    </message>
    <message>
      <source>Two open wings and no cells: fight for an empty column.</source>
      <translation>Deux ailes visibles, aucune cellule : luttez pour une colonne vide.</translation>
    </message>
    <message>
      <source>Cruel</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Cruel</translation>
    </message>
    <message>
      <source>Redeal as often as you like, but the cards are never shuffled.</source>
      <translation>Redistribuez à volonté, mais les cartes ne sont jamais battues.</translation>
    </message>
    <message>
      <source>Grandfather's Clock</source>
      <translation>Horloge de grand-père</translation>
    </message>
    <message>
      <source>Build twelve foundations until each shows its hour.</source>
      <translation>Montez douze fondations jusqu'à ce que chacune marque son heure.</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>Pyramide</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>Démontez la pyramide par paires dont la somme fait 13.</translation>
    </message>
    <message>
      <source>Aces Up</source>
      <translation>Quatre as</translation>
    </message>
    <message>
      <source>Discard the lower card of a suit until only the aces are left.</source>
      <translation>Défaussez la plus basse d'une couleur pour ne garder que les as.</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>Spider</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>Deux jeux : formez huit couleurs complètes, du roi à l'as.</translation>
    </message>
    <message>
      <source>Spiderette</source>
      <translation>Spiderette</translation>
    </message>
    <message>
      <source>Spider with one pack, on the seven columns of Klondike.</source>
      <translation>Le Spider à un seul jeu, sur les sept colonnes du Klondike.</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>Simple Simon</translation>
    </message>
    <message>
      <source>Spider with every card in view and no stock. It is not simple.</source>
      <translation>Le Spider à cartes visibles et sans pioche. Il n'a rien de simple.</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>Scorpion</translation>
    </message>
    <message>
      <source>Move any card with all that lies on it, and untangle four suits.</source>
      <translation>Déplacez toute carte avec sa charge, et démêlez quatre couleurs.</translation>
    </message>
    <message>
      <source>Wasp</source>
      <translation>Guêpe</translation>
    </message>
    <message>
      <source>A gentler Scorpion: an empty column takes anything.</source>
      <translation>Un Scorpion plus doux : une colonne vide accepte tout.</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>Yukon</translation>
    </message>
    <message>
      <source>No stock: move any face-up card with all that lies on it.</source>
      <translation>Sans pioche : déplacez toute carte visible avec ce qui la recouvre.</translation>
    </message>
    <message>
      <source>Russian</source>
      <extracomment>The name of a game: Russian Solitaire.</extracomment>
      <translation>Solitaire russe</translation>
    </message>
    <message>
      <source>Yukon built in suit: few deals can be won.</source>
      <translation>Le Yukon dans la même couleur : peu de donnes sont gagnables.</translation>
    </message>
    <message>
      <source>Grandfather</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Grand-père</translation>
    </message>
    <message>
      <source>Groups move in suit, and two redeals keep the cards in order.</source>
      <translation>Des groupes posés par couleur, et deux redistributions sans battre.</translation>
    </message>
    <message>
      <source>Also called: {names}</source>
      <extracomment>{names} are a game's other names, in English.</extracomment>
      <translation>Autres noms : {names}</translation>
    </message>
    <message>
      <source>Deals that can be won: {share}</source>
      <translation>Donnes gagnables : {share}</translation>
    </message>
    <message>
      <source>Won by the fair coach: {share}</source>
      <extracomment>The coach that sees no hidden card and never undoes a move.</extracomment>
      <translation>Gagnées par le coach loyal : {share}</translation>
    </message>
    <message>
      <source>at least {percent}</source>
      <translation>au moins {percent}</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>A share of deals.</extracomment>
      <translation>presque toutes</translation>
    </message>
    <message>
      <source>hardly any</source>
      <extracomment>A share of deals.</extracomment>
      <translation>presque aucune</translation>
    </message>
  </context>
  <context>
    <name>GoalBar</name>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Next Challenge</source>
      <translation>Défi suivant</translation>
    </message>
    <message>
      <source>The coach has played, so this try does not count.</source>
      <translation>Le coach a joué : cet essai ne compte donc pas.</translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Objectif atteint !</translation>
    </message>
    <message>
      <source>That is over the limit. The goal can no longer be met.</source>
      <translation>La limite est dépassée. L'objectif ne peut plus être atteint.</translation>
    </message>
    <message>
      <source>Too few moves are left. The goal can no longer be met.</source>
      <translation>Il reste trop peu de coups. L'objectif ne peut plus être atteint.</translation>
    </message>
    <message>
      <source>The goal can no longer be met.</source>
      <translation>L'objectif ne peut plus être atteint.</translation>
    </message>
    <message>
      <source>U undoes, and Ctrl+R tries again.</source>
      <translation>U annule, Ctrl+R recommence.</translation>
    </message>
    <message>
      <source>Goal: {progress}.</source>
      <extracomment>For a screen reader. {progress} is such as "12 of 28".</extracomment>
      <translation>Objectif : {progress}.</translation>
    </message>
  </context>
  <context>
    <name>Goals</name>
    <message>
      <source>Easy Goal</source>
      <extracomment>A goal is a deal with a task.</extracomment>
      <translation>Objectif facile</translation>
    </message>
    <message>
      <source>Medium Goal</source>
      <translation>Objectif moyen</translation>
    </message>
    <message>
      <source>Hard Goal</source>
      <translation>Objectif difficile</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a deal, a goal or a puzzle is. Keep it short.</extracomment>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Bring the four aces home.</source>
      <extracomment>"Home" is on the foundations.</extracomment>
      <translation>Montez les quatre as.</translation>
    </message>
    <message>
      <source>Bring the four twos home.</source>
      <translation>Montez les quatre 2.</translation>
    </message>
    <message>
      <source>Bring the four threes home.</source>
      <translation>Montez les quatre 3.</translation>
    </message>
    <message>
      <source>Bring the four fives home.</source>
      <translation>Montez les quatre 5.</translation>
    </message>
    <message>
      <source>Bring the four sevens home.</source>
      <translation>Montez les quatre 7.</translation>
    </message>
    <message>
      <source>Moves: {used} of {allowed}</source>
      <translation>Coups : {used} sur {allowed}</translation>
    </message>
    <message>
      <source>Pass: {used} of {allowed}</source>
      <extracomment>A pass is one run through the stock.</extracomment>
      <translation>Passage : {used} sur {allowed}</translation>
    </message>
    <message>
      <source>Draws: {used} of {allowed}</source>
      <extracomment>Cards turned from the stock.</extracomment>
      <translation>Tirages : {used} sur {allowed}</translation>
    </message>
    <message>
      <source>Cells: {used} of {allowed}</source>
      <translation>Cellules : {used} sur {allowed}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <extracomment>Progress, such as "12 of 28".</extracomment>
      <translation>{done} sur {needed}</translation>
    </message>
    <message>
      <source>Win the game.</source>
      <translation>Gagnez la partie.</translation>
    </message>
    <message numerus="yes">
      <source>Bring %n card(s) home.</source>
      <translation>
        <numerusform>Montez %n carte.</numerusform>
        <numerusform>Montez %n cartes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Clear %n card(s) from the table.</source>
      <translation>
        <numerusform>Retirez %n carte de la table.</numerusform>
        <numerusform>Retirez %n cartes de la table.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Complete %n suit(s).</source>
      <translation>
        <numerusform>Complétez %n couleur.</numerusform>
        <numerusform>Complétez %n couleurs.</numerusform>
      </translation>
    </message>
    <message>
      <source>Reach a score of {score}.</source>
      <translation>Atteignez un score de {score}.</translation>
    </message>
    <message numerus="yes">
      <source>Play %n card(s) in a row, with no draw.</source>
      <translation>
        <numerusform>Jouez %n carte sans piocher.</numerusform>
        <numerusform>Jouez %n cartes de suite, sans piocher.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Turn up %n face-down card(s) in the columns.</source>
      <translation>
        <numerusform>Retournez %n carte cachée des colonnes.</numerusform>
        <numerusform>Retournez %n cartes cachées des colonnes.</numerusform>
      </translation>
    </message>
    <message>
      <source>Empty the reserve.</source>
      <translation>Videz la réserve.</translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n move(s).</source>
      <translation>
        <numerusform>Jouez %n coup au plus.</numerusform>
        <numerusform>Jouez %n coups au plus.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Make at most %n pass(es) through the stock.</source>
      <translation>
        <numerusform>Parcourez la pioche %n fois au plus.</numerusform>
        <numerusform>Parcourez la pioche %n fois au plus.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw at most %n card(s).</source>
      <translation>
        <numerusform>Piochez %n carte au plus.</numerusform>
        <numerusform>Piochez %n cartes au plus.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n cell(s) at a time.</source>
      <translation>
        <numerusform>Occupez au plus %n cellule à la fois.</numerusform>
        <numerusform>Occupez au plus %n cellules à la fois.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Habits</name>
    <message>
      <source>Don't send a card up too early</source>
      <extracomment>The titles of habits: short rules of thumb, as advice to the player.</extracomment>
      <translation>Ne montez pas une carte trop tôt</translation>
    </message>
    <message>
      <source>Mind the stock's threes</source>
      <translation>Pensez au tirage par trois</translation>
    </message>
    <message>
      <source>Go for the hidden cards</source>
      <translation>Visez les cartes cachées</translation>
    </message>
    <message>
      <source>Work off the reserve first</source>
      <translation>Épuisez d'abord la réserve</translation>
    </message>
    <message>
      <source>Save a place for the card that needs it</source>
      <translation>Gardez la place pour la carte qui en a besoin</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Gardez des cellules libres</translation>
    </message>
    <message>
      <source>Don't bury a card that you need</source>
      <translation>N'enterrez pas une carte utile</translation>
    </message>
    <message>
      <source>Win an empty column, and keep it</source>
      <translation>Videz une colonne, et gardez-la libre</translation>
    </message>
    <message>
      <source>Dig for the low cards</source>
      <translation>Dégagez les petites cartes</translation>
    </message>
    <message>
      <source>Build in suit</source>
      <translation>Construisez dans la même couleur</translation>
    </message>
    <message>
      <source>Make your moves before you deal</source>
      <translation>Jouez vos coups avant de distribuer</translation>
    </message>
    <message>
      <source>You know from an earlier pass what the draws will bring: {cards}.</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Un passage précédent vous a appris ce que la pioche va donner : {cards}.</translation>
    </message>
    <message>
      <source>Leave a card in the columns while a lower one may still need to be built on it.</source>
      <translation>Laissez une carte dans les colonnes tant qu'une plus petite peut avoir besoin de s'y poser.</translation>
    </message>
    <message>
      <source>A card on a foundation is no longer a place for anything. Before you send one up, look for the cards that could go on it. If they are home, or lie well already, it can go.</source>
      <translation>Une carte montée sur une fondation ne sert plus d'appui. Avant d'en monter une, cherchez les cartes qui pourraient s'y poser. Si elles sont déjà montées ou bien placées, elle peut partir.</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will turn up.</source>
      <translation>Avant de prendre une carte du talon, calculez ce que le prochain passage fera sortir.</translation>
    </message>
    <message>
      <source>With three cards to a draw, you can reach only every third card. Taking one shifts all those that come after it. That can bring up a card that you need, or hide one.</source>
      <translation>En tirage par 3, seule une carte sur trois est accessible. En prendre une décale toutes les suivantes. Cela peut faire sortir une carte dont vous avez besoin, ou en cacher une.</translation>
    </message>
    <message>
      <source>When two cards could take one place, give it to the one that lies on more hidden cards.</source>
      <translation>Quand deux cartes peuvent prendre la même place, donnez-la à celle qui recouvre le plus de cartes cachées.</translation>
    </message>
    <message>
      <source>Games are lost with cards still face down, most often in the longest columns. The stock comes round again, but a place in a column may not.</source>
      <translation>On perd avec des cartes restées cachées, le plus souvent dans les colonnes les plus longues. La pioche repasse, mais une place dans une colonne ne revient pas toujours.</translation>
    </message>
    <message>
      <source>When the reserve's card and another could take one place, give it to the reserve's.</source>
      <translation>Quand la carte de la réserve et une autre peuvent prendre la même place, donnez-la à celle de la réserve.</translation>
    </message>
    <message>
      <source>Only the top card of the reserve can be played, and every card under it waits for that one. A card in the waste will come round again.</source>
      <translation>Seule la carte du dessus de la réserve est jouable, et toutes celles du dessous attendent son départ. Une carte du talon, elle, repassera.</translation>
    </message>
    <message>
      <source>Do not build a card just because it fits. Ask which card needs the place most.</source>
      <translation>Ne posez pas une carte simplement parce que c'est possible. Demandez-vous laquelle a le plus besoin de la place.</translation>
    </message>
    <message>
      <source>Few cards fit on any one card, and the first to land shuts the others out. Give the place to the card that frees another, or that lets more cards follow.</source>
      <translation>Peu de cartes vont sur une carte donnée, et la première posée exclut les autres. Donnez la place à celle qui en libère une autre, ou qui permet d'en enchaîner le plus.</translation>
    </message>
    <message>
      <source>Put a card in a cell only when you can see how it will come out again.</source>
      <translation>Ne placez une carte dans une cellule que si vous voyez comment l'en faire ressortir.</translation>
    </message>
    <message>
      <source>Each free cell lets you move one more card at a time. With the cells full, you can neither move a run nor dig, and that is how most games are lost.</source>
      <translation>Chaque cellule libre permet de déplacer une carte de plus à la fois. Quand elles sont pleines, vous ne pouvez ni déplacer une suite ni creuser, et c'est ainsi que se perdent la plupart des parties.</translation>
    </message>
    <message>
      <source>Before you build on a column, see which of its cards you will need soon.</source>
      <translation>Avant de construire sur une colonne, regardez lesquelles de ses cartes vous serviront bientôt.</translation>
    </message>
    <message>
      <source>Every card that you add must come off again before you can reach those under it. Build on the columns that hold high cards, and leave the way open to the low ones.</source>
      <translation>Chaque carte ajoutée devra repartir avant que vous puissiez atteindre celles du dessous. Construisez sur les colonnes qui contiennent des cartes fortes, et laissez libre l'accès aux petites.</translation>
    </message>
    <message>
      <source>Spend your cells on reaching the cards that the foundations need next.</source>
      <translation>Servez-vous des cellules pour atteindre les prochaines cartes qu'attendent les fondations.</translation>
    </message>
    <message>
      <source>A card that goes up leaves the table for good, and lets the next one follow. Digging anywhere else uses up room and gives none back.</source>
      <translation>Une carte qui monte quitte le jeu pour de bon et permet à la suivante de la rejoindre. Creuser ailleurs prend de la place sans en rendre.</translation>
    </message>
    <message>
      <source>Use an empty column to sort your cards, and fill it for good only when that work is done.</source>
      <translation>Servez-vous d'une colonne vide pour trier vos cartes, et ne l'occupez pour de bon qu'une fois ce travail fini.</translation>
    </message>
    <message>
      <source>An empty column takes any card, so a mixed run can pass through it one part at a time. It can do that again and again, until you leave a card in it.</source>
      <translation>Une colonne vide accepte toute carte : une suite mêlée peut donc y transiter morceau par morceau. Elle peut resservir sans cesse, jusqu'à ce que vous y laissiez une carte.</translation>
    </message>
    <message>
      <source>Build on the same suit where you can, and think twice before you cover a card with another suit.</source>
      <translation>Construisez dans la même couleur quand c'est possible, et réfléchissez à deux fois avant de couvrir une carte d'une autre couleur.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together. A card of another suit locks those under it until it finds a second place, so make their moves first.</source>
      <translation>Seules les cartes d'une même couleur bougent ensemble. Une carte d'une autre couleur bloque celles du dessous jusqu'à ce qu'elle trouve une autre place : jouez donc leurs coups d'abord.</translation>
    </message>
    <message>
      <source>Deal a new row only when no useful move is left.</source>
      <translation>Ne distribuez une nouvelle rangée que s'il ne reste aucun coup utile.</translation>
    </message>
    <message>
      <source>A new row covers every column, mostly with cards that do not fit. First turn up what you can, and join the runs of each suit.</source>
      <translation>Une nouvelle rangée recouvre toutes les colonnes, le plus souvent de cartes mal assorties. Retournez d'abord ce que vous pouvez, et réunissez les suites de chaque couleur.</translation>
    </message>
    <message>
      <source>Good habits</source>
      <extracomment>The title of a page: rules of thumb that good players keep to.</extracomment>
      <translation>Les bons principes</translation>
    </message>
    <message>
      <source>Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a worked example. They are here because a player who ignores them loses more games.</source>
      <translation>La plupart des erreurs enfreignent l'un de ces principes. Les indices et les analyses les citent, et chacun a son exemple commenté. Ils figurent ici parce qu'on perd plus souvent en les ignorant.</translation>
    </message>
    <message>
      <source>In {deal}, the arrow shows a tempting move: {move}.</source>
      <extracomment>{deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.</extracomment>
      <translation>Dans la partie {deal}, la flèche montre un coup tentant : {move}.</translation>
    </message>
    <message>
      <source>The table, with an arrow for the tempting move.</source>
      <extracomment>Describes a picture to a screen reader.</extracomment>
      <translation>La table, avec une flèche pour le coup tentant.</translation>
    </message>
    <message>
      <source>An example</source>
      <extracomment>The headings of a habit's page.</extracomment>
      <translation>Un exemple</translation>
    </message>
    <message>
      <source>The better way</source>
      <translation>La meilleure ligne</translation>
    </message>
    <message>
      <source>All the habits</source>
      <translation>Tous les principes</translation>
    </message>
  </context>
  <context>
    <name>HallOfFameDialog</name>
    <message>
      <source>You</source>
      <extracomment>The name of a player who has given none.</extracomment>
      <translation>Vous</translation>
    </message>
    <message>
      <source>Fastest</source>
      <translation>Meilleur temps</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Moins de coups</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Meilleur score</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>In a ranking.</extracomment>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Joueur</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mois</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Mystery Word</source>
      <translation>Mot mystère</translation>
    </message>
    <message>
      <source>Solved By</source>
      <translation>Résolu par</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Lecture...</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Depuis toujours</translation>
    </message>
    <message>
      <source>{game} Hall of Fame</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Palmarès – {game}</translation>
    </message>
    <message>
      <source>Wins without help come first.</source>
      <translation>Les victoires sans aide passent en premier.</translation>
    </message>
    <message>
      <source>No wins here yet. Win a game, or import a Report Card.</source>
      <translation>Aucune victoire pour l'instant. Gagnez une partie ou importez un bulletin.</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Temps {time}, coups {moves}</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}, score {score}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Temps {time}, coups {moves}, score {score}</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Bulletins (*{suffix})</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Importer des bulletins</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Exporter en CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
      <source>Hall of Fame</source>
      <translation>Palmarès</translation>
    </message>
    <message>
      <source>Best &amp;Wins</source>
      <translation>Meilleures &amp;victoires</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Jeu :</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Règles :</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>&amp;Period:</source>
      <translation>&amp;Période :</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Période</translation>
    </message>
    <message>
      <source>Rank &amp;by:</source>
      <translation>&amp;Classement :</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Best wins</source>
      <translation>Meilleures victoires</translation>
    </message>
    <message>
      <source>&amp;Mystery Words</source>
      <translation>&amp;Mots mystères</translation>
    </message>
    <message>
      <source>Monthly Mysteries solved</source>
      <translation>Mystères du mois résolus</translation>
    </message>
    <message>
      <source>Win every deal of a Monthly Mystery to earn its word.</source>
      <translation>Gagnez toutes les donnes d'un mystère du mois pour obtenir son mot.</translation>
    </message>
    <message>
      <source>&amp;Import Report Cards...</source>
      <translation>&amp;Importer des bulletins...</translation>
    </message>
    <message>
      <source>Take in the wins that other players have sent you</source>
      <translation>Ajouter les victoires que d'autres joueurs vous ont envoyées</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Exporter en CSV...</translation>
    </message>
  </context>
  <context>
    <name>HallStore</name>
    <message>
      <source>Every win that could be read has been kept.</source>
      <translation>Toutes les victoires lisibles ont été conservées.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>The table of {game}, as it is dealt.</source>
      <extracomment>Describes a picture to a screen reader. {game} is such as "Klondike".</extracomment>
      <translation>La table du jeu {game}, après la donne.</translation>
    </message>
    <message>
      <source>The object</source>
      <extracomment>The headings of a game's page.</extracomment>
      <translation>Le but</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>La donne</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Les règles</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Options</translation>
    </message>
    <message>
      <source>Tips</source>
      <translation>Conseils</translation>
    </message>
    <message>
      <source>Try It</source>
      <translation>Essayez</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a few guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link} : apprenez les règles sur la vraie table, en quelques coups guidés. Votre partie vous attend.</translation>
    </message>
    <message>
      <source>You can play with {mouse} or with {keyboard}.</source>
      <extracomment>{mouse} and {keyboard} are links, with the next two texts.</extracomment>
      <translation>Vous pouvez jouer avec {mouse} ou avec {keyboard}.</translation>
    </message>
    <message>
      <source>the mouse</source>
      <translation>la souris</translation>
    </message>
    <message>
      <source>the keyboard</source>
      <translation>le clavier</translation>
    </message>
    <message>
      <source>One click plays a card.</source>
      <translation>Un clic suffit pour jouer une carte.</translation>
    </message>
    <message>
      <source>The help file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Impossible de lire le fichier d'aide {file} ({reason}).</translation>
    </message>
    <message>
      <source>This page has not been translated yet, so it is in English.</source>
      <translation>Cette page n'est pas encore traduite : elle s'affiche en anglais.</translation>
    </message>
    <message>
      <source>The English page has changed since this translation was made from it.</source>
      <translation>La page anglaise a changé depuis que cette traduction a été faite.</translation>
    </message>
    <message>
      <source>it is damaged</source>
      <extracomment>The {reason} that a help file cannot be read.</extracomment>
      <translation>il est endommagé</translation>
    </message>
    <message>
      <source>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to was way what when where which why will with you</source>
      <extracomment>Not shown. The small words of a question, which the help's search passes over.</extracomment>
      <translation>à a ai au aux avec c'est ce ces cet cette comment dans de des dois dois-je du elle en est est-ce et faire fait faut faut-il il j'ai je la le les ma me mes moi mon ne on ou où par pas peut peut-on peux pour pourquoi puis puis-je qu'est-ce qu'il qu'on qu'un qu'une quand que quel quelle quelles quels qui quoi sa se ses si son sont suis sur svp un une vos votre vous y a-t-il</translation>
    </message>
  </context>
  <context>
    <name>Help contents</name>
    <message>
      <source>Welcome to SolonQt</source>
      <translation>Bienvenue dans SolonQt</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>La fenêtre</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Les jeux</translation>
    </message>
    <message>
      <source>Deals and options</source>
      <translation>Donnes et options</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>Le coach</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Aujourd'hui</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Récompenses</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Exercices</translation>
    </message>
    <message>
      <source>Saving and sharing</source>
      <translation>Enregistrer et partager</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiques</translation>
    </message>
    <message>
      <source>Secret words</source>
      <translation>Mots secrets</translation>
    </message>
    <message>
      <source>Appearance and access</source>
      <translation>Apparence et accessibilité</translation>
    </message>
    <message>
      <source>Other decks and your pictures</source>
      <translation>Autres cartes et images personnelles</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Messages</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Vocabulaire</translation>
    </message>
    <message>
      <source>Changing games</source>
      <translation>Changer de jeu</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Redeal</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Redistribuer</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Défausse</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Couleurs complètes</translation>
    </message>
    <message>
      <source>Fans</source>
      <translation>Éventails</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Pioche</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>Talon</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>Réserve</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Cellules</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>Fondations</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <source>Scorecard</source>
      <translation>Carte de score</translation>
    </message>
  </context>
  <context>
    <name>HelpWindow</name>
    <message>
      <source>Help page</source>
      <translation>Page d'aide</translation>
    </message>
    <message>
      <source>{title} - SolonQt Help</source>
      <translation>{title} - Aide de SolonQt</translation>
    </message>
    <message>
      <source>Topics f&amp;ound: {count}</source>
      <translation>S&amp;ujets trouvés : {count}</translation>
    </message>
    <message>
      <source>C&amp;ontents:</source>
      <translation>S&amp;ommaire :</translation>
    </message>
    <message>
      <source>The page could not be printed.</source>
      <translation>Impossible d'imprimer la page.</translation>
    </message>
    <message>
      <source>You can play on. Installing SolonQt again restores the file.</source>
      <translation>Vous pouvez continuer à jouer. Réinstallez SolonQt pour restaurer le fichier.</translation>
    </message>
    <message>
      <source>SolonQt Help</source>
      <translation>Aide de SolonQt</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Précédent</translation>
    </message>
    <message>
      <source>The page before (Alt+Left)</source>
      <translation>Page précédente (Alt+Gauche)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>&amp;Suivant</translation>
    </message>
    <message>
      <source>The page after (Alt+Right)</source>
      <translation>Page suivante (Alt+Droite)</translation>
    </message>
    <message>
      <source>Zoom O&amp;ut</source>
      <translation>Ré&amp;duire</translation>
    </message>
    <message>
      <source>Smaller text (Ctrl+-)</source>
      <translation>Texte plus petit (Ctrl+-)</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>&amp;Agrandir</translation>
    </message>
    <message>
      <source>Larger text (Ctrl++)</source>
      <translation>Texte plus grand (Ctrl++)</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Imprimer...</translation>
    </message>
    <message>
      <source>Print this page (Ctrl+P)</source>
      <translation>Imprimer cette page (Ctrl+P)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>&amp;Fermer</translation>
    </message>
    <message>
      <source>Return to the game (Escape)</source>
      <translation>Revenir au jeu (Échap)</translation>
    </message>
    <message>
      <source>&amp;Search:</source>
      <translation>&amp;Rechercher :</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <source>A word or a question</source>
      <translation>Un mot ou une question</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Sommaire</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Sujet</translation>
    </message>
    <message>
      <source>Topics found</source>
      <translation>Sujets trouvés</translation>
    </message>
  </context>
  <context>
    <name>Hints</name>
    <message>
      <source>It is part of a sure win.</source>
      <translation>Ce coup mène à une victoire certaine.</translation>
    </message>
    <message>
      <source>It is worth doing before the redeal.</source>
      <translation>Cela vaut la peine avant de redistribuer.</translation>
    </message>
    <message>
      <source>It is worth doing before new cards are dealt.</source>
      <translation>Mieux vaut le faire avant de distribuer de nouvelles cartes.</translation>
    </message>
    <message>
      <source>It begins a way to the hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Cela ouvre la voie vers la carte cachée {pile:de}.</translation>
    </message>
    <message>
      <source>It begins a way to the next hidden card.</source>
      <translation>Cela ouvre la voie vers la prochaine carte cachée.</translation>
    </message>
    <message>
      <source>This is a best guess.</source>
      <translation>Ce n'est qu'une estimation.</translation>
    </message>
    <message>
      <source>The coach sees no useful move.</source>
      <translation>Le coach ne voit aucun coup utile.</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>La partie est déjà gagnée.</translation>
    </message>
    <message>
      <source>The coach looked at face-down cards for this hint.</source>
      <translation>Pour cet indice, le coach a regardé des cartes cachées.</translation>
    </message>
    <message>
      <source>The coach looked at what a redeal will bring for this hint.</source>
      <translation>Pour cet indice, le coach a regardé ce que donnera une redistribution.</translation>
    </message>
    <message>
      <source>The chance would fall from {before}% to {after}%.</source>
      <translation>Les chances tomberaient de {before} % à {after} %.</translation>
    </message>
    <message>
      <source>Draw from the stock.</source>
      <translation>Piochez.</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>Retournez le talon.</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <extracomment>An order: gather the cards and deal them again.</extracomment>
      <translation>Redistribuez.</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>Distribuez une nouvelle rangée.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Associez {card:le} {other:au}.</translation>
    </message>
    <message>
      <source>Remove the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Retirez {card:le}.</translation>
    </message>
    <message>
      <source>Play the {card} to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Montez {card:le} sur la fondation.</translation>
    </message>
    <message>
      <source>Discard the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Défaussez {card:le}.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <extracomment>Onto the discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Jouez {card:le}.</translation>
    </message>
    <message>
      <source>Take the {card} back to {pile}.</source>
      <extracomment>From a foundation. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Ramenez {card:le} {pile:sur}.</translation>
    </message>
    <message>
      <source>Move the {card} from {source} to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Déplacez {card:le} {source:de} vers {pile:le}.</translation>
    </message>
    <message>
      <source>Move the {card} to {pile}.</source>
      <extracomment>{card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".</extracomment>
      <translation>Placez {card:le} {pile:sur}.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows, in the next pass.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Piochez jusqu'à voir {card:le}, au prochain passage.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Piochez jusqu'à voir {card:le}.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s), counting the turn of the waste.</source>
      <extracomment>Turning the waste over is one of the draws that are counted.</extracomment>
      <translation>
        <numerusform>Piochez %n fois, en comptant le retournement du talon.</numerusform>
        <numerusform>Piochez %n fois, en comptant le retournement du talon.</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw twice.</source>
      <translation>Piochez deux fois.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s).</source>
      <translation>
        <numerusform>Piochez %n fois.</numerusform>
        <numerusform>Piochez %n fois.</numerusform>
      </translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>Ce coup gagne la partie.</translation>
    </message>
    <message>
      <source>That brings new cards into play.</source>
      <translation>Cela met de nouvelles cartes en jeu.</translation>
    </message>
    <message>
      <source>That brings up a card to play.</source>
      <translation>Cela amène une carte à jouer.</translation>
    </message>
    <message>
      <source>The {card} can then be removed.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Vous pourrez ensuite retirer {card:le}.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourra ensuite monter sur la fondation.</translation>
    </message>
    <message>
      <source>The {card} can then go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} pourra ensuite aller {pile:sur}.</translation>
    </message>
    <message>
      <source>The {card} can then be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Vous pourrez ensuite jouer {card:le}.</translation>
    </message>
    <message>
      <source>That shows more of the stock; the columns can wait.</source>
      <translation>Cela montre d'autres cartes de la pioche ; les colonnes peuvent attendre.</translation>
    </message>
    <message>
      <source>That shows more of the stock.</source>
      <translation>Cela montre d'autres cartes de la pioche.</translation>
    </message>
    <message>
      <source>That opens a gap after the settled cards of each row.</source>
      <translation>Cela ouvre un trou après les cartes rangées de chaque ligne.</translation>
    </message>
    <message>
      <source>That gives the buried cards another chance.</source>
      <translation>Cela redonne une chance aux cartes enfouies.</translation>
    </message>
    <message>
      <source>That completes a suit.</source>
      <translation>Cela complète une couleur.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Cela fait sortir une carte de la réserve.</translation>
    </message>
    <message>
      <source>That brings in a card from the stock.</source>
      <translation>Cela fait entrer une carte de la pioche.</translation>
    </message>
    <message>
      <source>That brings in new cards from the stock.</source>
      <translation>Cela amène de nouvelles cartes de la pioche.</translation>
    </message>
    <message>
      <source>That turns up more than one hidden card.</source>
      <translation>Cela retourne plusieurs cartes cachées.</translation>
    </message>
    <message>
      <source>That shows the next reserve card.</source>
      <translation>Cela montre la carte suivante de la réserve.</translation>
    </message>
    <message>
      <source>That clears the reserve.</source>
      <translation>Cela vide la réserve.</translation>
    </message>
    <message>
      <source>It is safe there: no card needs it.</source>
      <extracomment>On the foundation: no card will need to be built on it.</extracomment>
      <translation>C'est sans risque : aucune autre carte n'en a besoin.</translation>
    </message>
    <message>
      <source>That builds up its suit.</source>
      <translation>Cela fait avancer sa couleur.</translation>
    </message>
    <message>
      <source>That leaves less to clear.</source>
      <translation>Il restera moins de cartes à retirer.</translation>
    </message>
    <message>
      <source>That thins out the stock.</source>
      <translation>Cela allège la pioche.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Cela libère une cellule.</translation>
    </message>
    <message>
      <source>That empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Cela vide {pile:le}.</translation>
    </message>
    <message>
      <source>That makes a longer run.</source>
      <extracomment>A run is cards in sequence that can move together.</extracomment>
      <translation>Cela allonge une suite.</translation>
    </message>
    <message>
      <source>That puts it in sequence.</source>
      <extracomment>The card comes to lie by the one that it follows.</extracomment>
      <translation>La carte prend ainsi sa place dans la suite.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela dégage {card:le}.</translation>
    </message>
    <message>
      <source>That brings one more card into play.</source>
      <translation>Cela met une carte de plus en jeu.</translation>
    </message>
    <message>
      <source>That completes the {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Cela complète {pile:le}.</translation>
    </message>
    <message>
      <source>That settles it in its row.</source>
      <extracomment>A settled card is in its final place in its row.</extracomment>
      <translation>La carte est ainsi rangée à sa place définitive.</translation>
    </message>
    <message>
      <source>That builds up a series.</source>
      <extracomment>A series is 4, 7, 10, king, or the like.</extracomment>
      <translation>Cela prolonge une série.</translation>
    </message>
    <message>
      <source>That starts a series.</source>
      <translation>Cela commence une série.</translation>
    </message>
    <message>
      <source>That turns up a hidden card, and keeps to one suit.</source>
      <translation>Cela retourne une carte cachée, en restant dans la même couleur.</translation>
    </message>
    <message>
      <source>That turns up the last hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Cela retourne la dernière carte cachée {pile:de}.</translation>
    </message>
    <message>
      <source>That turns up a hidden card.</source>
      <translation>Cela retourne une carte cachée.</translation>
    </message>
    <message>
      <source>The {card} can then follow it.</source>
      <extracomment>Onto the same foundation or discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourra alors suivre.</translation>
    </message>
    <message>
      <source>That uncovers a card that outranks the {card}.</source>
      <extracomment>{card} is on top of another column, and lower than the card that is uncovered.</extracomment>
      <translation>Cela dégage une carte plus forte que {card:le}.</translation>
    </message>
    <message>
      <source>The {card} can then move there, which turns up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourra ensuite y aller, ce qui retournera une carte cachée.</translation>
    </message>
    <message>
      <source>That gives the {card} a place.</source>
      <extracomment>{card} can be built on the card that has just moved.</extracomment>
      <translation>Cela offre une place {card:au}.</translation>
    </message>
    <message>
      <source>That makes room for the {card}.</source>
      <extracomment>{card} can be built on the card that has just been uncovered.</extracomment>
      <translation>Cela dégage une place pour {card:le}.</translation>
    </message>
    <message>
      <source>That empties {pile} for the {card}.</source>
      <extracomment>{pile} is such as "column 3". {card} is such as "five of clubs".</extracomment>
      <translation>Cela vide {pile:le} pour {card:le}.</translation>
    </message>
    <message>
      <source>That changes the draws, so that the {card} shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top. {card} is such as "five of clubs".</extracomment>
      <translation>Cela décale le tirage et fera apparaître {card:le}.</translation>
    </message>
    <message>
      <source>That opens a gap for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela ouvre un trou pour {card:le}.</translation>
    </message>
    <message>
      <source>That helps to free the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela aide à libérer {card:le}.</translation>
    </message>
    <message>
      <source>That begins to dig out the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela commence à dégager {card:le}.</translation>
    </message>
    <message>
      <source>That begins to dig for a hidden card.</source>
      <translation>Cela commence à dégager une carte cachée.</translation>
    </message>
    <message>
      <source>That frees the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela libère {card:le} pour la fondation.</translation>
    </message>
    <message>
      <source>That frees the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela libère {card:le}.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} would lose.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Associer {card:le} {other:au} ferait perdre.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Associer {card:le} {other:au} est moins bon.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} pourrait aller {pile:sur}, mais ce coup ferait perdre.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} pourrait aller {pile:sur}, mais ce coup est moins bon.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais ce coup ferait perdre.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais ce coup est moins bon.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Vous pourriez jouer {card:le}, mais ce coup ferait perdre.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Vous pourriez jouer {card:le}, mais ce coup est moins bon.</translation>
    </message>
    <message>
      <source>The {card} could be played, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Vous pourriez jouer {card:le}, mais le coach s'en abstient.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it will show again later.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais repassera plus tard.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it can wait.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais cela peut attendre.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais le coach préfère ne pas y toucher.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but then the draws would skip the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais le tirage sauterait alors {other:le}.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws before you have seen them.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais cela décalerait le tirage avant que vous l'ayez vu.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws that follow.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} pourrait monter sur la fondation, mais cela décalerait les tirages suivants.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Accuracy (1.1)</source>
      <extracomment>A column: the accuracy as version 1.1 measured it. Keep it short.</extracomment>
      <translation>Précision (1.1)</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Endommagée</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message>
      <source>Wins admitted: {count}.</source>
      <translation>Victoires admises : {count}.</translation>
    </message>
    <message>
      <source>They cannot be saved, and last only until the Hall is closed.</source>
      <extracomment>"They" are the wins that were admitted, however many.</extracomment>
      <translation>Faute de pouvoir être enregistrées, elles disparaîtront à la fermeture du palmarès.</translation>
    </message>
    <message>
      <source>Refused: {reason}.</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Refusé : {reason}.</translation>
    </message>
    <message>
      <source>Replaying the wins of {name}...</source>
      <extracomment>{name} is a player's name.</extracomment>
      <translation>{name} : vérification des victoires...</translation>
    </message>
    <message>
      <source>Refused win {number}: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Victoire {number} refusée : {reason}</translation>
    </message>
    <message>
      <source>Admitted {game} #{deal}</source>
      <extracomment>{game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Victoire admise : {game} n° {deal}</translation>
    </message>
    <message>
      <source>{name}: {admitted} admitted, {known} already here, {refused} refused</source>
      <extracomment>Numbers of wins. If your grammar depends on them, write "admitted: 3". {name} is a player's name.</extracomment>
      <translation>{name} – admises : {admitted}, déjà présentes : {known}, refusées : {refused}</translation>
    </message>
    <message numerus="yes">
      <source>...and %n more</source>
      <extracomment>More wins than are listed.</extracomment>
      <translation>
        <numerusform>...et %n autre</numerusform>
        <numerusform>...et %n autres</numerusform>
      </translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Importer des bulletins</translation>
    </message>
    <message>
      <source>Wins replayed</source>
      <translation>Victoires vérifiées</translation>
    </message>
    <message>
      <source>What was admitted and refused</source>
      <translation>Ce qui a été admis et refusé</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>Enter</source>
      <extracomment>The name of the key.</extracomment>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Esc Cancel</source>
      <extracomment>Each is a key, then what it does. Letters and F keys stay. Keep them short.</extracomment>
      <translation>Échap Annuler</translation>
    </message>
    <message>
      <source>F2 New deal</source>
      <translation>F2 Nouvelle donne</translation>
    </message>
    <message>
      <source>F5 New game</source>
      <translation>F5 Nouvelle partie</translation>
    </message>
    <message>
      <source>F8 Review</source>
      <translation>F8 Analyser</translation>
    </message>
    <message>
      <source>F1 Help</source>
      <translation>F1 Aide</translation>
    </message>
    <message>
      <source>Arrows Move</source>
      <translation>Flèches Déplacer</translation>
    </message>
    <message>
      <source>Space Put down</source>
      <translation>Espace Poser</translation>
    </message>
    <message>
      <source>Backspace Erase</source>
      <translation>Ret.arr. Effacer</translation>
    </message>
    <message>
      <source>{keys} Suit</source>
      <extracomment>{keys} is keys to press.</extracomment>
      <translation>{keys} Couleur</translation>
    </message>
    <message>
      <source>Enter Confirm</source>
      <extracomment>"or another digit" follows this.</extracomment>
      <translation>Entrée Valider</translation>
    </message>
    <message>
      <source>or another digit</source>
      <translation>ou un autre chiffre</translation>
    </message>
    <message>
      <source>{keys} To</source>
      <extracomment>{keys} are the keys that a typed move can go to, such as "1-7 F".</extracomment>
      <translation>{keys} Vers</translation>
    </message>
    <message>
      <source>{keys} From</source>
      <extracomment>{keys} are the keys that a typed move can start from, such as "1-7 S".</extracomment>
      <translation>{keys} Depuis</translation>
    </message>
    <message>
      <source>U Undo</source>
      <translation>U Annuler</translation>
    </message>
    <message>
      <source>P Peek</source>
      <translation>P Voir</translation>
    </message>
    <message>
      <source>A Finish</source>
      <translation>A Finir</translation>
    </message>
    <message>
      <source>H Hint</source>
      <translation>H Indice</translation>
    </message>
    <message>
      <source>Esc End</source>
      <translation>Échap Arrêter</translation>
    </message>
    <message>
      <source>L List moves</source>
      <translation>L Coups permis</translation>
    </message>
    <message>
      <source>D Deal a row</source>
      <translation>D Distribuer</translation>
    </message>
    <message>
      <source>D Redeal</source>
      <translation>D Redistribuer</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Piocher</translation>
    </message>
  </context>
  <context>
    <name>KeysPicture</name>
    <message>
      <source>Move from: 3   Move to: F</source>
      <extracomment>In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.</extracomment>
      <translation>Depuis : 3   Vers : F</translation>
    </message>
  </context>
  <context>
    <name>Labels</name>
    <message>
      <source>{game} #{deal}</source>
      <extracomment>The title of a deal, such as "Klondike #24". Use your language's sign for "number". {game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} n° {deal}</translation>
    </message>
    <message>
      <source>{game} (given cards)</source>
      <extracomment>The title of a game that was given card by card, and so has no deal number. {game} is such as "Klondike".</extracomment>
      <translation>{game} (cartes fournies)</translation>
    </message>
  </context>
  <context>
    <name>Lamp</name>
    <message>
      <source>Winnable: thinking</source>
      <translation>Gagnable : calcul</translation>
    </message>
    <message>
      <source>Winnable: yes</source>
      <translation>Gagnable : oui</translation>
    </message>
    <message>
      <source>Winnable: no</source>
      <translation>Gagnable : non</translation>
    </message>
    <message>
      <source>Winnable: don't know</source>
      <translation>Gagnable : incertain</translation>
    </message>
    <message>
      <source>Winnable: error</source>
      <translation>Gagnable : erreur</translation>
    </message>
  </context>
  <context>
    <name>LanguageMenu</name>
    <message>
      <source>&amp;System</source>
      <extracomment>The language that the system is set to.</extracomment>
      <translation>&amp;Système</translation>
    </message>
    <message>
      <source>Follow the language of your system</source>
      <translation>Suivre la langue de votre système</translation>
    </message>
    <message>
      <source>Show SolonQt in this language</source>
      <translation>Afficher SolonQt dans cette langue</translation>
    </message>
  </context>
  <context>
    <name>Launch</name>
    <message>
      <source>SolonQt is already running, but it does not answer.</source>
      <translation>SolonQt est déjà lancé, mais ne répond pas.</translation>
    </message>
  </context>
  <context>
    <name>Ledger</name>
    <message>
      <source>Every past game that could be read has been kept.</source>
      <translation>Toutes les anciennes parties lisibles ont été conservées.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Canfield</name>
    <message>
      <source>Your aim is to put every card on the foundations. The first card dealt was a 7, so in this deal each foundation starts with a 7. Send up the 7 of clubs.</source>
      <translation>Le but est de monter toutes les cartes sur les fondations. La première carte distribuée était un 7 : dans cette donne, chaque fondation commence donc par un 7. Montez le 7 de trèfle.</translation>
    </message>
    <message>
      <source>The empty column was filled at once from the reserve. The reserve's top card is in play too: the 8 of hearts follows its 7.</source>
      <translation>La réserve a aussitôt rempli la colonne vide. Sa carte du dessus est elle aussi en jeu : le 8 de cœur monte sur son 7.</translation>
    </message>
    <message>
      <source>Columns go down in alternating colours, and they wrap round. So the red king goes on the black ace.</source>
      <translation>Les colonnes descendent en alternant rouge et noir, et les valeurs tournent en boucle. Le roi rouge va donc sur l'as noir.</translation>
    </message>
    <message>
      <source>Each column that you empty brings out a reserve card. Put the black queen on the red king.</source>
      <translation>Chaque colonne vidée fait sortir une carte de la réserve. Posez la dame noire sur le roi rouge.</translation>
    </message>
    <message>
      <source>And the red jack on the queen.</source>
      <translation>Puis le valet rouge sur la dame.</translation>
    </message>
    <message>
      <source>A whole column may move at once. Take the ace, with all that lies on it, to the red 2.</source>
      <translation>Une colonne entière peut se déplacer d'un bloc. Posez l'as, avec tout ce qui le recouvre, sur le 2 rouge.</translation>
    </message>
    <message>
      <source>A reserve card can also go on a column. Put the black 10 on the red jack.</source>
      <translation>Une carte de la réserve peut aussi aller sur une colonne. Posez le 10 noir sur le valet rouge.</translation>
    </message>
    <message>
      <source>A column's top card may move alone, but not part of a column. Move the 10 to the other red jack.</source>
      <translation>On peut déplacer seule la carte du dessus, mais pas un morceau de colonne. Posez le 10 sur l'autre valet rouge.</translation>
    </message>
    <message>
      <source>Click the stock to turn three cards onto the waste.</source>
      <translation>Cliquez sur la pioche pour retourner trois cartes sur le talon.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. The 9 of hearts goes up. After the king, a foundation goes on with the ace.</source>
      <translation>Seule la carte du dessus du talon est jouable. Montez le 9 de cœur. Après le roi, une fondation continue avec l'as.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Put the red 4 on the black 5.</source>
      <translation>La carte du dessous est libérée. Posez le 4 rouge sur le 5 noir.</translation>
    </message>
    <message>
      <source>Those are the rules. When the stock is empty, click its place to go through it again. Work off the reserve first.</source>
      <translation>Voilà les règles. Quand la pioche est vide, cliquez sur son emplacement pour la parcourir de nouveau. Épuisez la réserve en priorité.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Klondike</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Le but est de monter toutes les cartes sur les quatre fondations. Chacune commence par un as. Faites-y glisser l'as de cœur, ou double-cliquez dessus.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 6 on the black 7.</source>
      <translation>Dans une colonne, une carte se pose sur la valeur juste au-dessus, en alternant rouge et noir. Posez le 6 rouge sur le 7 noir.</translation>
    </message>
    <message>
      <source>The hidden card turned up by itself. A foundation goes up in one suit, so the 2 of hearts follows its ace.</source>
      <translation>La carte cachée s'est retournée toute seule. Une fondation monte dans une seule couleur : le 2 de cœur va donc sur son as.</translation>
    </message>
    <message>
      <source>Face-up cards can move together. Take the black 7, with the 6 on it, to the red 8.</source>
      <translation>Les cartes visibles peuvent se déplacer ensemble. Posez le 7 noir, avec son 6, sur le 8 rouge.</translation>
    </message>
    <message>
      <source>Only a king may go in an empty column. Move the king of spades there.</source>
      <translation>Seul un roi peut aller dans une colonne vide. Placez-y le roi de pique.</translation>
    </message>
    <message>
      <source>Build on it in the same way: the red queen goes on the black king.</source>
      <translation>Continuez dessus de la même façon : la dame rouge va sur le roi noir.</translation>
    </message>
    <message>
      <source>When the columns offer nothing, click the stock. It turns three cards onto the waste.</source>
      <translation>Quand les colonnes n'offrent plus rien, cliquez sur la pioche. Trois cartes se retournent sur le talon.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. Put the black 5 on the red 6.</source>
      <translation>Seule la carte du dessus du talon est jouable. Posez le 5 noir sur le 6 rouge.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Send the ace of clubs to its foundation.</source>
      <translation>La carte du dessous est libérée. Montez l'as de trèfle sur sa fondation.</translation>
    </message>
    <message>
      <source>You may pass cards by. Keep clicking the stock until it is empty.</source>
      <translation>Vous pouvez laisser passer des cartes. Cliquez sur la pioche jusqu'à ce qu'elle soit vide.</translation>
    </message>
    <message>
      <source>Click its empty place to turn the waste over, and draw again.</source>
      <translation>Cliquez sur son emplacement vide pour retourner le talon, puis piochez de nouveau.</translation>
    </message>
    <message>
      <source>Because you took two cards out, other cards come to the top this time. The 3 of hearts can go up.</source>
      <translation>Comme vous avez pris deux cartes, d'autres arrivent cette fois sur le dessus. Le 3 de cœur peut monter.</translation>
    </message>
    <message>
      <source>Those are all the rules. Turning up hidden cards is what wins.</source>
      <translation>Voilà toutes les règles. C'est en retournant les cartes cachées que l'on gagne.</translation>
    </message>
  </context>
  <context>
    <name>Lessons</name>
    <message>
      <source>Your aim: {goal}</source>
      <extracomment>{goal} is a sentence, such as "Move every card to the foundations."</extracomment>
      <translation>Votre but : {goal}</translation>
    </message>
    <message>
      <source>Those are all the rules, and this deal can be won.</source>
      <translation>Voilà toutes les règles, et cette donne est gagnable.</translation>
    </message>
  </context>
  <context>
    <name>Lines</name>
    <message>
      <source>{line}, before its first move</source>
      <extracomment>{line} is "Your Line", "Better Line" or "Tempting Line".</extracomment>
      <translation>{line}, avant le premier coup</translation>
    </message>
    <message>
      <source>{line}, {number} of {count}: {move}</source>
      <extracomment>Such as "Better Line, 2 of 3: five of clubs to column 3". {move} is a move.</extracomment>
      <translation>{line}, {number} sur {count} : {move}</translation>
    </message>
    <message>
      <source>The whole line</source>
      <extracomment>A heading over all the moves of a line.</extracomment>
      <translation>Toute la ligne</translation>
    </message>
    <message>
      <source>T&amp;empting Line</source>
      <extracomment>The moves that the player passed up, and was right to.</extracomment>
      <translation>Ligne &amp;tentante</translation>
    </message>
    <message>
      <source>&amp;Better Line</source>
      <extracomment>The moves that should have been played.</extracomment>
      <translation>&amp;Meilleure ligne</translation>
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
      <translation>Votre jeu de cartes est inutilisable : les cartes habituelles sont de retour. {cause}</translation>
    </message>
    <message>
      <source>Your picture cannot be used, so the usual one is back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Votre image est inutilisable : l'image habituelle est de retour. {cause}</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Game</source>
      <extracomment>A menu.</extracomment>
      <translation>&amp;Partie</translation>
    </message>
    <message>
      <source>&amp;Other Deals Set Aside</source>
      <translation>&amp;Autres donnes mises de côté</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>&amp;Changer de jeu</translation>
    </message>
    <message>
      <source>&amp;Save and Share</source>
      <translation>&amp;Enregistrer et partager</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>A menu, with Undo, Redo and Pause.</extracomment>
      <translation>&amp;Jouer</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <extracomment>The adviser that gives hints and reviews games.</extracomment>
      <translation>&amp;Coach</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>&amp;Résultats</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>&amp;Options</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Affichage</translation>
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation>&amp;Animation</translation>
    </message>
    <message>
      <source>&amp;Window Style</source>
      <translation>Style des &amp;fenêtres</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <extracomment>In a language with no Latin letters, add (Language), for a player who has come here by mistake.</extracomment>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <source>Card Si&amp;ze</source>
      <translation>&amp;Taille des cartes</translation>
    </message>
    <message>
      <source>Light or &amp;Dark</source>
      <translation>Clair ou so&amp;mbre</translation>
    </message>
    <message>
      <source>S&amp;how</source>
      <translation>Affic&amp;her</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Aid&amp;e</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Nouvelle &amp;donne</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Distribuer de nouvelles cartes, avec les mêmes options</translation>
    </message>
    <message>
      <source>New</source>
      <extracomment>On the toolbar: a new deal.</extracomment>
      <translation>Distribuer</translation>
    </message>
    <message>
      <source>&amp;New Game...</source>
      <translation>&amp;Nouvelle partie...</translation>
    </message>
    <message>
      <source>Choose a game and its options</source>
      <translation>Choisir un jeu et ses options</translation>
    </message>
    <message>
      <source>Games</source>
      <extracomment>On the toolbar: choose a game.</extracomment>
      <translation>Jeux</translation>
    </message>
    <message>
      <source>&amp;Restart This Deal</source>
      <translation>&amp;Recommencer cette donne</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Rejouer les mêmes cartes depuis le début</translation>
    </message>
    <message>
      <source>Select Deal N&amp;umber...</source>
      <translation>Choisir un n&amp;uméro de donne...</translation>
    </message>
    <message>
      <source>Play the deal that has a given number</source>
      <translation>Jouer la donne qui porte un numéro précis</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>&amp;Mystère du mois...</translation>
    </message>
    <message>
      <source>Win this month's deals, one after another, to earn its secret word</source>
      <translation>Gagner les donnes du mois, l'une après l'autre, pour obtenir son mot secret</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Annuler le dernier coup</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>Play the undone move again</source>
      <translation>Rejouer le coup annulé</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Pee&amp;k	P</source>
      <translation>&amp;Voir la carte suivante	P</translation>
    </message>
    <message>
      <source>Look at the next card of the stock (only with Draw 1)</source>
      <translation>Regarder la prochaine carte de la pioche (seulement en tirage par 1)</translation>
    </message>
    <message>
      <source>&amp;Auto-finish	A</source>
      <translation>&amp;Finir automatiquement	A</translation>
    </message>
    <message>
      <source>Play out the rest of the game</source>
      <translation>Jouer le reste de la partie</translation>
    </message>
    <message>
      <source>Auto-finish</source>
      <translation>Finir</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>Stop the clock and hide the cards</source>
      <translation>Arrêter le chronomètre et cacher les cartes</translation>
    </message>
    <message>
      <source>&amp;Open Game...</source>
      <translation>&amp;Ouvrir une partie...</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>Ouvrir une partie enregistrée</translation>
    </message>
    <message>
      <source>&amp;Save Game As...</source>
      <translation>&amp;Enregistrer la partie sous...</translation>
    </message>
    <message>
      <source>Save this game as a file</source>
      <translation>Enregistrer cette partie dans un fichier</translation>
    </message>
    <message>
      <source>&amp;Copy Game</source>
      <translation>&amp;Copier la partie</translation>
    </message>
    <message>
      <source>Copy this game as text, for a message or a forum</source>
      <translation>Copier cette partie sous forme de texte, pour un message ou un forum</translation>
    </message>
    <message>
      <source>&amp;Paste Game</source>
      <translation>Co&amp;ller une partie</translation>
    </message>
    <message>
      <source>Open the game, or the FreeCell board, that is on the clipboard</source>
      <translation>Ouvrir la partie, ou le tableau de FreeCell, que contient le presse-papiers</translation>
    </message>
    <message>
      <source>&amp;Statistics...</source>
      <translation>&amp;Statistiques...</translation>
    </message>
    <message>
      <source>Show your results and past games</source>
      <translation>Afficher vos résultats et vos anciennes parties</translation>
    </message>
    <message>
      <source>Report &amp;Card...</source>
      <extracomment>A certificate of the wins, like a school report.</extracomment>
      <translation>&amp;Bulletin...</translation>
    </message>
    <message>
      <source>Show, print or send your secret words and wins</source>
      <translation>Afficher, imprimer ou envoyer vos mots secrets et vos victoires</translation>
    </message>
    <message>
      <source>&amp;Hall of Fame...</source>
      <translation>&amp;Palmarès...</translation>
    </message>
    <message>
      <source>Show the best wins of your family or club</source>
      <translation>Afficher les meilleures victoires de votre famille ou de votre club</translation>
    </message>
    <message>
      <source>E&amp;xit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>Leave SolonQt; the game is kept</source>
      <translation>Quitter SolonQt ; la partie est conservée</translation>
    </message>
    <message>
      <source>&amp;Hint	H</source>
      <translation>&amp;Indice	H</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees every card</source>
      <translation>Voir un bon coup et sa raison, selon le coach qui voit toutes les cartes</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Indice</translation>
    </message>
    <message>
      <source>&amp;Fair Hints</source>
      <extracomment>Fair: given without looking at any hidden card.</extracomment>
      <translation>Indices du coach &amp;loyal</translation>
    </message>
    <message>
      <source>Take hints from the fair coach, who sees only the cards that you have seen</source>
      <translation>Demander les indices au coach loyal, qui ne voit que les cartes que vous avez vues</translation>
    </message>
    <message>
      <source>Coach &amp;Pane</source>
      <extracomment>A panel beside the table.</extracomment>
      <translation>&amp;Panneau du coach</translation>
    </message>
    <message>
      <source>Show your chances and the best moves beside the table, from the fair coach; it counts as an aid</source>
      <translation>Afficher à côté de la table vos chances et les meilleurs coups, selon le coach loyal ; cela compte comme une aide</translation>
    </message>
    <message>
      <source>&amp;Can I Still Win?</source>
      <translation>Puis-je &amp;encore gagner ?</translation>
    </message>
    <message>
      <source>Ask the coach who sees every card whether this position can be won</source>
      <translation>Demander au coach qui voit toutes les cartes si cette position est gagnable</translation>
    </message>
    <message>
      <source>Re&amp;wind to Winnable</source>
      <translation>&amp;Rembobiner jusqu'à une position gagnable</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Revenir à la dernière position d'où la partie est gagnable</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analyser...</translation>
    </message>
    <message>
      <source>Go through this game: your chances, your mistakes, and what was only luck</source>
      <translation>Revoir cette partie : vos chances, vos erreurs et la part du hasard</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyser</translation>
    </message>
    <message>
      <source>&amp;Show Me the Win</source>
      <translation>&amp;Montrer comment gagner</translation>
    </message>
    <message>
      <source>Let the coach play the game out; it is then not your win</source>
      <translation>Laisser le coach finir la partie ; la victoire ne sera pas la vôtre</translation>
    </message>
    <message>
      <source>Winnable &amp;Lamp</source>
      <extracomment>A light in the status bar.</extracomment>
      <translation>&amp;Voyant « Gagnable »</translation>
    </message>
    <message>
      <source>Show in the status bar whether the game can still be won</source>
      <translation>Indiquer dans la barre d'état si la partie est encore gagnable</translation>
    </message>
    <message>
      <source>One-&amp;click Play</source>
      <translation>&amp;Jeu en un clic</translation>
    </message>
    <message>
      <source>One click plays a card: to a foundation if it can go there, or else to its best place</source>
      <translation>Un clic joue la carte : sur une fondation si elle peut y monter, sinon à sa meilleure place</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>Toutes les &amp;options...</translation>
    </message>
    <message>
      <source>Show every option in one window</source>
      <translation>Afficher toutes les options dans une seule fenêtre</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Cartes et tapis...</translation>
    </message>
    <message>
      <source>Choose the card faces, the card back, the table and the volume</source>
      <translation>Choisir la face et le dos des cartes, le tapis et le volume</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>Disposition pour &amp;gaucher</translation>
    </message>
    <message>
      <source>Mirror the table, with the stock on the other side</source>
      <translation>Inverser la table, avec la pioche de l'autre côté</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Son</translation>
    </message>
    <message>
      <source>Play quiet sounds</source>
      <translation>Jouer des sons discrets</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Plein écran</translation>
    </message>
    <message>
      <source>Fill the screen with the table</source>
      <translation>Étendre la table à tout l'écran</translation>
    </message>
    <message>
      <source>&amp;Off</source>
      <extracomment>Of the animation.</extracomment>
      <translation>&amp;Aucune</translation>
    </message>
    <message>
      <source>Cards move at once</source>
      <translation>Les cartes se déplacent instantanément</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Rapide</translation>
    </message>
    <message>
      <source>Cards move quickly</source>
      <translation>Les cartes se déplacent vite</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Normale</translation>
    </message>
    <message>
      <source>Cards move at the usual speed</source>
      <translation>Les cartes se déplacent à la vitesse habituelle</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Lente</translation>
    </message>
    <message>
      <source>Cards move slowly</source>
      <translation>Les cartes se déplacent lentement</translation>
    </message>
    <message>
      <source>&amp;Classic</source>
      <translation>&amp;Classique</translation>
    </message>
    <message>
      <source>Grey, bevelled menus and dialogs</source>
      <translation>Des menus et des boîtes de dialogue gris, en relief</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <extracomment>Of the window style.</extracomment>
      <translation>&amp;Système</translation>
    </message>
    <message>
      <source>Menus and dialogs like those of your other programs</source>
      <translation>Des menus et des boîtes de dialogue comme ceux de vos autres programmes</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>&amp;Règles du jeu</translation>
    </message>
    <message>
      <source>Show the rules of this game</source>
      <translation>Afficher les règles de ce jeu</translation>
    </message>
    <message>
      <source>&amp;Contents</source>
      <translation>&amp;Sommaire</translation>
    </message>
    <message>
      <source>Open the manual at its first page</source>
      <translation>Ouvrir le manuel à sa première page</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>&amp;Clavier</translation>
    </message>
    <message>
      <source>Show how to play with the keyboard</source>
      <translation>Afficher comment jouer au clavier</translation>
    </message>
    <message>
      <source>&amp;About SolonQt...</source>
      <translation>À &amp;propos de SolonQt...</translation>
    </message>
    <message>
      <source>Show the version and the licences</source>
      <translation>Afficher la version et les licences</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>Re&amp;prendre votre donne</translation>
    </message>
    <message>
      <source>Return to the unfinished game that is waiting for you</source>
      <translation>Reprendre la partie inachevée qui vous attend</translation>
    </message>
    <message>
      <source>Send &amp;Cards Up</source>
      <translation>&amp;Monter les cartes</translation>
    </message>
    <message>
      <source>Send Up</source>
      <extracomment>On the toolbar: play cards to the foundations.</extracomment>
      <translation>Monter</translation>
    </message>
    <message>
      <source>Play every card that can go to a foundation now</source>
      <translation>Jouer toutes les cartes qui peuvent monter sur une fondation</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>Arrê&amp;ter la partie</translation>
    </message>
    <message>
      <source>Stop playing this deal, and see how far you got</source>
      <translation>Cesser de jouer cette donne et voir le résultat</translation>
    </message>
    <message>
      <source>&amp;Finish Won Games Automatically</source>
      <translation>Finir a&amp;utomatiquement les parties gagnées</translation>
    </message>
    <message>
      <source>Once a game is sure to be won, the last cards play themselves</source>
      <translation>Dès que la victoire est certaine, les dernières cartes se jouent seules</translation>
    </message>
    <message>
      <source>&amp;Reset Vegas Total...</source>
      <translation>Remettre à &amp;zéro le total Vegas...</translation>
    </message>
    <message>
      <source>Start the running Vegas total again from zero</source>
      <translation>Faire repartir de zéro le total Vegas cumulé</translation>
    </message>
    <message>
      <source>&amp;Toolbar</source>
      <translation>&amp;Barre d'outils</translation>
    </message>
    <message>
      <source>Show the buttons above the table</source>
      <translation>Afficher les boutons au-dessus de la table</translation>
    </message>
    <message>
      <source>Typing &amp;Prompts</source>
      <translation>&amp;Invites de saisie</translation>
    </message>
    <message>
      <source>Show the move being typed, and the keys that work now</source>
      <translation>Afficher le coup en cours de saisie et les touches utilisables</translation>
    </message>
    <message>
      <source>Pile &amp;Numbers</source>
      <translation>&amp;Numéros des piles</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Afficher le numéro ou la lettre à taper pour chaque pile</translation>
    </message>
    <message>
      <source>&amp;Today...</source>
      <translation>Aujourd'&amp;hui...</translation>
    </message>
    <message>
      <source>Today's deals, puzzle and goals, and your streak</source>
      <translation>Les donnes, l'exercice et les objectifs du jour, et votre série</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Aujourd'hui</translation>
    </message>
    <message>
      <source>Tr&amp;aining...</source>
      <translation>E&amp;xercices...</translation>
    </message>
    <message>
      <source>Solve puzzles that suit your strength, and your own past mistakes</source>
      <translation>Résoudre des exercices à votre niveau, et revenir sur vos propres erreurs</translation>
    </message>
    <message>
      <source>&amp;Tutor</source>
      <translation>&amp;Tuteur</translation>
    </message>
    <message>
      <source>Stop at a mistake, say why, and offer to take it back; it counts as an aid</source>
      <translation>S'arrêter à chaque erreur, l'expliquer et proposer de l'annuler ; cela compte comme une aide</translation>
    </message>
    <message>
      <source>Show the &amp;Seen Stock</source>
      <translation>Afficher la pioche &amp;connue</translation>
    </message>
    <message>
      <source>Show the stock cards that you have seen, in order; it counts as an aid</source>
      <translation>Afficher dans l'ordre les cartes de la pioche déjà vues ; cela compte comme une aide</translation>
    </message>
    <message>
      <source>&amp;Awards...</source>
      <translation>&amp;Récompenses...</translation>
    </message>
    <message>
      <source>Show the awards that you have earned, and those still to earn</source>
      <translation>Afficher les récompenses obtenues et celles qui restent à obtenir</translation>
    </message>
    <message>
      <source>&amp;Larger	+</source>
      <extracomment>Of the cards.</extracomment>
      <translation>Plus &amp;grandes	+</translation>
    </message>
    <message>
      <source>Make the cards larger, as far as they fit; Ctrl and the mouse wheel do it too</source>
      <translation>Agrandir les cartes, tant qu'elles tiennent ; Ctrl et la molette le font aussi</translation>
    </message>
    <message>
      <source>&amp;Smaller	-</source>
      <extracomment>Of the cards.</extracomment>
      <translation>Plus &amp;petites	-</translation>
    </message>
    <message>
      <source>Make the cards smaller; Ctrl and the mouse wheel do it too</source>
      <translation>Réduire les cartes ; Ctrl et la molette le font aussi</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>Taille &amp;normale</translation>
    </message>
    <message>
      <source>Give the cards their usual size</source>
      <translation>Rendre aux cartes leur taille habituelle</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Clair</translation>
    </message>
    <message>
      <source>Dark text in light windows</source>
      <translation>Du texte sombre dans des fenêtres claires</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Sombre</translation>
    </message>
    <message>
      <source>Light text in dark windows</source>
      <translation>Du texte clair dans des fenêtres sombres</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>Comme le s&amp;ystème</translation>
    </message>
    <message>
      <source>Light or dark, as your other programs are</source>
      <translation>Clair ou sombre, comme vos autres programmes</translation>
    </message>
    <message>
      <source>&amp;Mouse or Keys...</source>
      <translation>Souris ou cla&amp;vier...</translation>
    </message>
    <message>
      <source>Set several options at once, for playing as in Windows or as in 1992</source>
      <translation>Régler plusieurs options d'un coup, pour jouer comme sous Windows ou comme en 1992</translation>
    </message>
    <message>
      <source>Ask Before &amp;Giving Up</source>
      <translation>Confirmer l'a&amp;bandon</translation>
    </message>
    <message>
      <source>Ask before a new deal or End Game makes this game a loss</source>
      <translation>Demander confirmation avant qu'une nouvelle donne ou « Arrêter la partie » ne compte comme une défaite</translation>
    </message>
  </context>
  <context>
    <name>Medals</name>
    <message>
      <source>The month's bronze medal is yours!</source>
      <translation>La médaille de bronze du mois est à vous !</translation>
    </message>
    <message>
      <source>The month's silver medal is yours!</source>
      <translation>La médaille d'argent du mois est à vous !</translation>
    </message>
    <message>
      <source>The month's gold medal is yours!</source>
      <translation>La médaille d'or du mois est à vous !</translation>
    </message>
    <message>
      <source>Bronze for {month}</source>
      <extracomment>{month} is such as "March 2027".</extracomment>
      <translation>Bronze pour {month}</translation>
    </message>
    <message>
      <source>Silver for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Argent pour {month}</translation>
    </message>
    <message>
      <source>Gold for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Or pour {month}</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Tous les jours du mois : le trophée est à vous !</translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for bronze.</source>
      <extracomment>Follows "3 days won."</extracomment>
      <translation>
        <numerusform>Encore %n jour pour le bronze.</numerusform>
        <numerusform>Encore %n jours pour le bronze.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for silver.</source>
      <translation>
        <numerusform>Encore %n jour pour l'argent.</numerusform>
        <numerusform>Encore %n jours pour l'argent.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for gold.</source>
      <translation>
        <numerusform>Encore %n jour pour l'or.</numerusform>
        <numerusform>Encore %n jours pour l'or.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for a trophy.</source>
      <translation>
        <numerusform>Encore %n jour pour le trophée.</numerusform>
        <numerusform>Encore %n jours pour le trophée.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) won.</source>
      <translation>
        <numerusform>%n jour gagné.</numerusform>
        <numerusform>%n jours gagnés.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>&amp;Do not ask again</source>
      <translation>Ne plus &amp;demander</translation>
    </message>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Impossible d'enregistrer le fichier {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>MouseOrKeysDialog</name>
    <message>
      <source>As in Windows, with the mouse</source>
      <translation>Comme sous Windows, à la souris</translation>
    </message>
    <message>
      <source>One click plays a card. Won games finish themselves, and sound is on.</source>
      <translation>Un clic joue une carte. Les parties gagnées se finissent seules, et le son est activé.</translation>
    </message>
    <message>
      <source>As in 1992, with the keys</source>
      <translation>Comme en 1992, au clavier</translation>
    </message>
    <message>
      <source>Type your moves on a quiet table, with numbered piles and prompts.</source>
      <translation>Tapez vos coups sur une table silencieuse, avec piles numérotées et invites de saisie.</translation>
    </message>
    <message>
      <source>Mouse or Keys</source>
      <translation>Souris ou clavier</translation>
    </message>
    <message>
      <source>How do you like to play?</source>
      <translation>Comment aimez-vous jouer ?</translation>
    </message>
    <message>
      <source>Click one, or press M or K. Mouse and keys both work either way, and the menus can change it all.</source>
      <extracomment>M and K are keys, and stay: mouse and keys.</extracomment>
      <translation>Cliquez sur votre choix, ou appuyez sur M (souris) ou K (clavier). Souris et clavier fonctionnent dans les deux cas, et tout se modifie dans les menus.</translation>
    </message>
  </context>
  <context>
    <name>MoveList</name>
    <message>
      <source>The deal</source>
      <extracomment>The cards as they were dealt, before the first move.</extracomment>
      <translation>La donne</translation>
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
      <translation>{pile:le} montre maintenant {card:le}</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <extracomment>Moves as a list of moves names them. They are not orders.</extracomment>
      <translation>piocher</translation>
    </message>
    <message>
      <source>turn the waste over</source>
      <translation>retourner le talon</translation>
    </message>
    <message>
      <source>redeal</source>
      <extracomment>A move: the cards are gathered and dealt again.</extracomment>
      <translation>redistribuer</translation>
    </message>
    <message>
      <source>deal a new row</source>
      <translation>distribuer une rangée</translation>
    </message>
    <message>
      <source>{card} with {other}</source>
      <extracomment>A move: the two cards leave as a pair. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} avec {other}</translation>
    </message>
    <message>
      <source>{card} to the foundation</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} sur la fondation</translation>
    </message>
    <message>
      <source>{card} to the discard pile</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} sur la défausse</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} {pile:sur}</translation>
    </message>
    <message>
      <source>{card} from {source} to {pile}</source>
      <extracomment>A move: "seven of spades from column 1 to column 6". {card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card} {source:de} vers {pile:le}</translation>
    </message>
    <message>
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>tirage : {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>la suite à {suit} est complète</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
    <message>
      <source>{month}, Extra Mystery</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}, mystère bonus</translation>
    </message>
    <message>
      <source>{month} (solved)</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month} (résolu)</translation>
    </message>
    <message>
      <source>&amp;Open the Envelope</source>
      <translation>&amp;Ouvrir l'enveloppe</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jouer</translation>
    </message>
    <message>
      <source>Deal {number}, won</source>
      <extracomment>{number} counts the deals of the mystery, from 1.</extracomment>
      <translation>Donne {number}, gagnée</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Donne {number}</translation>
    </message>
    <message>
      <source>Solved! The month's secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Résolu ! Le mot secret du mois est {word}.</translation>
    </message>
    <message numerus="yes">
      <source>Every deal can be won, and each is harder than the last. Win all %n to earn the month's secret word.</source>
      <translation>
        <numerusform>Gagnez %n donne, gagnable à coup sûr, pour obtenir le mot secret du mois.</numerusform>
        <numerusform>Toutes les donnes sont gagnables, et chacune est plus difficile que la précédente. Gagnez les %n pour obtenir le mot secret du mois.</numerusform>
      </translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Mystère du mois</translation>
    </message>
    <message>
      <source>&amp;Month:</source>
      <translation>&amp;Mois :</translation>
    </message>
    <message>
      <source>Sealed envelope</source>
      <translation>Enveloppe scellée</translation>
    </message>
    <message>
      <source>This month's game is sealed inside. Win its run of deals to earn the month's secret word.</source>
      <translation>Le jeu du mois est scellé à l'intérieur. Gagnez toutes ses donnes pour obtenir le mot secret du mois.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Donnes</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>Type a move, or use the arrows and Space. W reads the whole table, L lists the legal moves, and F1 opens the help.</source>
      <translation>Tapez un coup, ou utilisez les flèches et Espace. W lit toute la table, L énumère les coups permis et F1 ouvre l'aide.</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <extracomment>{move} is such as "five of clubs to column 3".</extracomment>
      <translation>Coup annulé : {move}.</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>La partie continue.</translation>
    </message>
    <message>
      <source>Picked up the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Vous avez pris {card:le}.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <extracomment>Of a half-typed move, or of cards that were picked up and put back.</extracomment>
      <translation>Annulé.</translation>
    </message>
    <message numerus="yes">
      <source>And %n more move(s).</source>
      <translation>
        <numerusform>Et %n autre coup.</numerusform>
        <numerusform>Et %n autres coups.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>NewGameDialog</name>
    <message>
      <source>Games</source>
      <translation>Jeux</translation>
    </message>
    <message>
      <source>The Best Known</source>
      <extracomment>A heading over Klondike, Spider, FreeCell and a few more.</extracomment>
      <translation>Les plus connus</translation>
    </message>
    <message>
      <source>Your Games</source>
      <extracomment>A heading over Klondike, Canfield, and the player's favourite and recent games.</extracomment>
      <translation>Vos jeux</translation>
    </message>
    <message>
      <source>No game has that name.</source>
      <translation>Aucun jeu ne porte ce nom.</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <extracomment>Games won, of those played. It has room for about 18 letters.</extracomment>
      <translation>Gagnées : {won}/{played}</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Jamais joué</translation>
    </message>
    <message>
      <source>{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>{deal} vous attend au coup {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <source>Which game shall we deal?</source>
      <translation>À quoi voulez-vous jouer ?</translation>
    </message>
    <message>
      <source>Find a game</source>
      <translation>Chercher un jeu</translation>
    </message>
    <message>
      <source>Type a game's name to find it</source>
      <translation>Tapez le nom d'un jeu pour le trouver</translation>
    </message>
    <message>
      <source>Favourite &amp;game</source>
      <extracomment>A check box: this game is one of the player's favourites.</extracomment>
      <translation>&amp;Jeu favori</translation>
    </message>
    <message>
      <source>K&amp;ind of deal:</source>
      <translation>&amp;Type de donne :</translation>
    </message>
    <message>
      <source>C&amp;ontinue</source>
      <translation>&amp;Continuer</translation>
    </message>
    <message>
      <source>&amp;Deal</source>
      <extracomment>A button: deal the cards.</extracomment>
      <translation>&amp;Distribuer</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
  </context>
  <context>
    <name>OptionControls</name>
    <message>
      <source>Other Options</source>
      <extracomment>A heading over those of a game's options that are only on or off.</extracomment>
      <translation>Autres options</translation>
    </message>
  </context>
  <context>
    <name>Options</name>
    <message>
      <source>&amp;Draw</source>
      <extracomment>A heading: how many cards are drawn at a time.</extracomment>
      <translation>&amp;Tirage</translation>
    </message>
    <message>
      <source>Draw &amp;1</source>
      <translation>Tirage par &amp;1</translation>
    </message>
    <message>
      <source>Turn one card at a time from the stock</source>
      <translation>Retourner les cartes de la pioche une à une</translation>
    </message>
    <message>
      <source>Draw &amp;3</source>
      <translation>Tirage par &amp;3</translation>
    </message>
    <message>
      <source>Turn three cards at a time from the stock</source>
      <translation>Retourner les cartes de la pioche trois par trois</translation>
    </message>
    <message>
      <source>&amp;Scoring</source>
      <translation>&amp;Score</translation>
    </message>
    <message>
      <source>St&amp;andard</source>
      <translation>&amp;Standard</translation>
    </message>
    <message>
      <source>Score points for each useful move</source>
      <translation>Marquer des points à chaque coup utile</translation>
    </message>
    <message>
      <source>&amp;Vegas (Dollars)</source>
      <translation>&amp;Vegas (dollars)</translation>
    </message>
    <message>
      <source>Pay $52 a deal and win $5 for each foundation card</source>
      <translation>Payer 52 $ par donne et gagner 5 $ par carte montée sur une fondation</translation>
    </message>
    <message>
      <source>&amp;None</source>
      <extracomment>No scoring.</extracomment>
      <translation>&amp;Aucun</translation>
    </message>
    <message>
      <source>Keep no score</source>
      <translation>Ne pas compter les points</translation>
    </message>
    <message>
      <source>Vegas scoring</source>
      <translation>Score Vegas</translation>
    </message>
    <message>
      <source>No scoring</source>
      <translation>Sans score</translation>
    </message>
    <message>
      <source>&amp;Unlimited</source>
      <extracomment>Passes through the stock.</extracomment>
      <translation>&amp;Illimités</translation>
    </message>
    <message>
      <source>Go through the stock as often as you like</source>
      <translation>Parcourir la pioche autant de fois que vous voulez</translation>
    </message>
    <message>
      <source>&amp;Passes Through the Stock</source>
      <translation>Passa&amp;ges de la pioche</translation>
    </message>
    <message>
      <source>One pass</source>
      <translation>Un passage</translation>
    </message>
    <message>
      <source>Three passes</source>
      <translation>Trois passages</translation>
    </message>
    <message>
      <source>&amp;Limited to 3</source>
      <translation>&amp;Limités à 3</translation>
    </message>
    <message>
      <source>Three passes through the stock, as in the casino</source>
      <translation>Trois passages de la pioche, comme au casino</translation>
    </message>
    <message>
      <source>Let Part of a &amp;Run Move</source>
      <translation>Autoriser les suites &amp;partielles</translation>
    </message>
    <message>
      <source>Let any part of a column move to another</source>
      <translation>Permettre de déplacer un morceau de colonne vers une autre</translation>
    </message>
    <message>
      <source>Part of a run may move</source>
      <translation>Suites partielles permises</translation>
    </message>
    <message>
      <source>King and Ace Are &amp;Neighbours</source>
      <translation>Le roi et l'as se suiv&amp;ent</translation>
    </message>
    <message>
      <source>Let kings and aces be played on each other</source>
      <translation>Permettre de jouer les rois et les as les uns sur les autres</translation>
    </message>
    <message>
      <source>King and ace are neighbours</source>
      <translation>Le roi et l'as se suivent</translation>
    </message>
    <message>
      <source>&amp;Limited to 3 (1 with Draw 1)</source>
      <translation>&amp;Limités à 3 (1 si tirage 1)</translation>
    </message>
    <message>
      <source>One pass with draw 1, three passes with draw 3</source>
      <translation>Un passage en tirage par 1, trois en tirage par 3</translation>
    </message>
    <message>
      <source>Let Foundation Cards Come &amp;Back</source>
      <translation>Autoriser la reprise sur les &amp;fondations</translation>
    </message>
    <message>
      <source>Let a foundation card come back to a column</source>
      <translation>Permettre de ramener une carte d'une fondation sur une colonne</translation>
    </message>
    <message>
      <source>Foundation cards come back</source>
      <translation>Reprise sur les fondations</translation>
    </message>
    <message>
      <source>&amp;Suits</source>
      <translation>&amp;Couleurs</translation>
    </message>
    <message>
      <source>&amp;1 Suit</source>
      <translation>&amp;1 couleur</translation>
    </message>
    <message>
      <source>Spades only: the easy game</source>
      <translation>Pique seulement : le jeu facile</translation>
    </message>
    <message>
      <source>&amp;2 Suits</source>
      <translation>&amp;2 couleurs</translation>
    </message>
    <message>
      <source>Spades and hearts: a fair fight</source>
      <translation>Pique et cœur : à armes égales</translation>
    </message>
    <message>
      <source>&amp;4 Suits</source>
      <translation>&amp;4 couleurs</translation>
    </message>
    <message>
      <source>All four suits: the hard game</source>
      <translation>Les quatre couleurs : le jeu difficile</translation>
    </message>
    <message>
      <source>Usual rules</source>
      <translation>Règles habituelles</translation>
    </message>
    <message>
      <source>&amp;Timed Game</source>
      <translation>Partie c&amp;hronométrée</translation>
    </message>
    <message>
      <source>Time lowers the score, and a quick win earns a bonus</source>
      <translation>Le temps fait baisser le score, et une victoire rapide rapporte un bonus</translation>
    </message>
    <message>
      <source>Cu&amp;mulative Vegas Score</source>
      <translation>Score Vegas cu&amp;mulé</translation>
    </message>
    <message>
      <source>Carry the Vegas total from game to game</source>
      <translation>Reporter le total Vegas d'une partie à l'autre</translation>
    </message>
    <message>
      <source>Deal only games that have been proved winnable</source>
      <translation>Ne distribuer que des donnes gagnables à coup sûr</translation>
    </message>
    <message>
      <source>&amp;Any Deal</source>
      <translation>Donne au hasar&amp;d</translation>
    </message>
    <message>
      <source>Shuffle and deal, whether or not the game can be won</source>
      <translation>Battre et distribuer, que la donne soit gagnable ou non</translation>
    </message>
    <message>
      <source>Winnable: &amp;Easy</source>
      <translation>Gagnable : fac&amp;ile</translation>
    </message>
    <message>
      <source>Winnable: &amp;Medium</source>
      <translation>Gagnable : mo&amp;yenne</translation>
    </message>
    <message>
      <source>Winnable: &amp;Hard</source>
      <translation>Gagna&amp;ble : difficile</translation>
    </message>
    <message>
      <source>&amp;Winnable Deals Only</source>
      <translation>&amp;Donnes gagnables seulement</translation>
    </message>
    <message>
      <source>O&amp;ff</source>
      <extracomment>Of auto-place.</extracomment>
      <translation>&amp;Non</translation>
    </message>
    <message>
      <source>Cards go to the foundations only when you send them</source>
      <translation>Les cartes ne vont sur les fondations que si vous les y montez</translation>
    </message>
    <message>
      <source>Saf&amp;e Cards</source>
      <translation>Sans &amp;risque</translation>
    </message>
    <message>
      <source>Cards go up by themselves when that cannot lose the game</source>
      <translation>Les cartes montent seules quand cela ne peut pas faire perdre</translation>
    </message>
    <message>
      <source>All &amp;Cards</source>
      <translation>To&amp;utes</translation>
    </message>
    <message>
      <source>Every card goes up as soon as it can</source>
      <translation>Chaque carte monte dès qu'elle le peut</translation>
    </message>
    <message>
      <source>&amp;Auto-place</source>
      <extracomment>A heading: which cards go to the foundations by themselves.</extracomment>
      <translation>Montée &amp;auto</translation>
    </message>
  </context>
  <context>
    <name>OptionsDialog</name>
    <message>
      <source>Play</source>
      <extracomment>A tab of All Options: how cards are played.</extracomment>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Coach</translation>
    </message>
    <message>
      <source>View</source>
      <extracomment>A tab of All Options, with what the View menu has.</extracomment>
      <translation>Affichage</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message>
      <source>Look and Sound</source>
      <translation>Apparence et son</translation>
    </message>
    <message>
      <source>All Options</source>
      <translation>Toutes les options</translation>
    </message>
  </context>
  <context>
    <name>OptionsMenu</name>
    <message>
      <source>Reset the Vegas total of {total}? The deal in play stays in it.</source>
      <extracomment>{total} is a sum of money, such as -$52.</extracomment>
      <translation>Remettre à zéro le total Vegas de {total} ? La donne en cours y restera comptée.</translation>
    </message>
    <message>
      <source>Reset Total</source>
      <translation>Remettre à zéro</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
  </context>
  <context>
    <name>Other words</name>
    <message>
      <source>autocomplete, auto solve, auto win, finish automatically</source>
      <extracomment>Not shown. What players may type into the help's search to find one subject, apart by commas. Give the words of your language, as many as you like; so too in those below.</extracomment>
      <translation>terminer automatiquement, fin automatique, résolution automatique</translation>
    </message>
    <message>
      <source>autoplay, auto move, auto collect</source>
      <translation>jeu automatique, déplacement automatique, ramassage automatique</translation>
    </message>
    <message>
      <source>new game, restart, random deal</source>
      <translation>nouveau jeu, redémarrer, donne aléatoire, mélanger</translation>
    </message>
    <message>
      <source>resign, surrender, forfeit, quit, do not ask again, confirmation</source>
      <translation>abandonner, renoncer, déclarer forfait, ne plus demander, confirmation</translation>
    </message>
    <message>
      <source>unlimited undo, take back a move</source>
      <translation>annulation illimitée, reprendre un coup, revenir en arrière</translation>
    </message>
    <message>
      <source>game number, select game, seed</source>
      <translation>numéro de partie, sélectionner une partie, graine</translation>
    </message>
    <message>
      <source>settings, preferences</source>
      <translation>paramètres, préférences, réglages</translation>
    </message>
    <message>
      <source>tap to move, click to move, single click, single tap, one tap, quick play</source>
      <translation>toucher pour jouer, cliquer pour déplacer, simple clic, clic unique, jeu rapide</translation>
    </message>
    <message>
      <source>double click, double tap, touch screen</source>
      <translation>double clic, double appui, écran tactile, doigt</translation>
    </message>
    <message>
      <source>hotkey</source>
      <translation>raccourci clavier, combinaison de touches</translation>
    </message>
    <message>
      <source>tutorial, how to play</source>
      <translation>tutoriel, didacticiel, comment jouer</translation>
    </message>
    <message>
      <source>draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3</source>
      <translation>piocher une carte, piocher trois cartes, tirer une carte, tirer trois cartes</translation>
    </message>
    <message>
      <source>glossary, tableau, draw pile, home cell</source>
      <translation>glossaire, lexique, tableau, stock, base, écart</translation>
    </message>
    <message>
      <source>favorite, change game</source>
      <translation>favori, jeu préféré, autre jeu</translation>
    </message>
    <message>
      <source>winnable deals only, solvable, winning deals, difficulty, easy, level</source>
      <translation>donnes gagnables seulement, soluble, faisable, difficulté, facile, niveau</translation>
    </message>
    <message>
      <source>tactics, exercises, drills, Elo</source>
      <translation>tactique, entraînement, problèmes, puzzles, Elo</translation>
    </message>
    <message>
      <source>no more moves, out of moves</source>
      <translation>plus de coups, bloqué, impasse</translation>
    </message>
    <message>
      <source>teacher, blunder check, warn of mistakes</source>
      <translation>professeur, détecter les gaffes, signaler les erreurs</translation>
    </message>
    <message>
      <source>card counting, card tracker, deck order</source>
      <translation>compter les cartes, mémoriser les cartes, ordre de la pioche</translation>
    </message>
    <message>
      <source>solver, solution, cheat</source>
      <translation>solveur, solution, tricher</translation>
    </message>
    <message>
      <source>cardset, custom cards, import deck</source>
      <translation>paquet, cartes personnalisées, importer un jeu de cartes</translation>
    </message>
    <message>
      <source>photo, custom back, own image</source>
      <translation>photo, dos personnalisé, image personnelle</translation>
    </message>
    <message>
      <source>theme, skin, background, wallpaper, card back, change deck, colorblind</source>
      <translation>thème, habillage, arrière-plan, fond d'écran, dos des cartes, changer de cartes, daltonien</translation>
    </message>
    <message>
      <source>zoom, big cards, bigger cards, fullscreen, lefty</source>
      <translation>zoom, grandes cartes, agrandir les cartes, plein écran, gaucher</translation>
    </message>
    <message>
      <source>dark mode, night mode, dark theme</source>
      <translation>mode sombre, mode nuit, thème sombre</translation>
    </message>
    <message>
      <source>mute, music, sound effects</source>
      <translation>muet, couper le son, musique, effets sonores, bruitages</translation>
    </message>
    <message>
      <source>timer, stopwatch</source>
      <translation>minuteur, chrono</translation>
    </message>
    <message>
      <source>stats, high score, win percentage</source>
      <translation>stats, record, meilleur score, pourcentage de victoires</translation>
    </message>
    <message>
      <source>resume, autosave</source>
      <translation>reprendre, sauvegarde automatique</translation>
    </message>
    <message>
      <source>daily challenge, events, streak</source>
      <translation>défi quotidien, événements, série</translation>
    </message>
    <message>
      <source>achievement, badge, trophy, trophies</source>
      <translation>succès, badges, trophées, hauts faits</translation>
    </message>
    <message>
      <source>leaderboard</source>
      <translation>classement, tableau d'honneur</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Lien : {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>Try the puzzle first. Then the coach will talk.</source>
      <translation>Essayez d'abord l'exercice. Le coach parlera ensuite.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>Le panneau du coach est ouvert. Tab mène à ses coups.</translation>
    </message>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>Le panneau du coach s'ouvrira quand vous quitterez les exercices.</translation>
    </message>
  </context>
  <context>
    <name>Piles</name>
    <message>
      <source>foundation of clubs</source>
      <extracomment>The names of piles have no article. Sentences pick their forms as {pile:form}.</extracomment>
      <translation>fondation de trèfle|le=la fondation de trèfle|de=de la fondation de trèfle|sur=sur la fondation de trèfle</translation>
    </message>
    <message>
      <source>foundation of diamonds</source>
      <translation>fondation de carreau|le=la fondation de carreau|de=de la fondation de carreau|sur=sur la fondation de carreau</translation>
    </message>
    <message>
      <source>foundation of hearts</source>
      <translation>fondation de cœur|le=la fondation de cœur|de=de la fondation de cœur|sur=sur la fondation de cœur</translation>
    </message>
    <message>
      <source>foundation of spades</source>
      <translation>fondation de pique|le=la fondation de pique|de=de la fondation de pique|sur=sur la fondation de pique</translation>
    </message>
    <message>
      <source>stock</source>
      <extracomment>The face-down pile that cards are drawn from.</extracomment>
      <translation>pioche|le=la pioche|de=de la pioche|sur=sur la pioche</translation>
    </message>
    <message>
      <source>waste</source>
      <extracomment>The face-up pile that drawn cards go to.</extracomment>
      <translation>talon|le=le talon|de=du talon|sur=sur le talon</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, as in La Belle Lucie.</extracomment>
      <translation>éventail {number}|le=l'éventail {number}|de=de l'éventail {number}|sur=sur l'éventail {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>A numbered place in a pyramid, a peak or a grid.</extracomment>
      <translation>place {number}|le=la place {number}|de=de la place {number}|sur=à la place {number}</translation>
    </message>
    <message>
      <source>reserve</source>
      <extracomment>Canfield's pile of thirteen.</extracomment>
      <translation>réserve|le=la réserve|de=de la réserve|sur=sur la réserve</translation>
    </message>
    <message>
      <source>discard pile</source>
      <extracomment>The one pile that cards are played to in Golf, TriPeaks and Pyramid.</extracomment>
      <translation>défausse|le=la défausse|de=de la défausse|sur=sur la défausse</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>couleur complète {number}|le=la couleur complète {number}|de=de la couleur complète {number}|sur=sur la couleur complète {number}</translation>
    </message>
    <message>
      <source>foundation at {number} o'clock</source>
      <extracomment>A pile on a clock face.</extracomment>
      <translation>fondation de {number} h|le=la fondation de {number} h|de=de la fondation de {number} h|sur=sur la fondation de {number} h</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>cellule {number}|le=la cellule {number}|de=de la cellule {number}|sur=dans la cellule {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>colonne {number}|le=la colonne {number}|de=de la colonne {number}|sur=sur la colonne {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>dessus de la pioche|le=le dessus de la pioche|de=du dessus de la pioche|sur=sur le dessus de la pioche</translation>
    </message>
  </context>
  <context>
    <name>PlayMenu</name>
    <message>
      <source>&amp;Hint (Looks at Face-down Cards)</source>
      <extracomment>The Hint item, while hints come from the coach who sees every card.</extracomment>
      <translation>&amp;Indice (voit les cartes cachées)</translation>
    </message>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>On ne peut voir la prochaine carte qu'en tirage par 1.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Il n'y a aucun coup à annuler.</translation>
    </message>
    <message>
      <source>This game cannot be finished automatically yet.</source>
      <translation>Cette partie ne peut pas encore être finie automatiquement.</translation>
    </message>
    <message>
      <source>The next card is the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La prochaine carte est {card:le}.</translation>
    </message>
  </context>
  <context>
    <name>Podium</name>
    <message>
      <source>The three best wins</source>
      <translation>Les trois meilleures victoires</translation>
    </message>
    <message>
      <source>Still to be won</source>
      <extracomment>An empty place on the podium.</extracomment>
      <translation>Place à prendre</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>No printer is installed.</source>
      <translation>Aucune imprimante n'est installée.</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePanel</name>
    <message>
      <source>All Games</source>
      <translation>Tous les jeux</translation>
    </message>
    <message>
      <source>My Own Mistakes</source>
      <translation>Mes erreurs</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Résolus : {solved} sur {count}</translation>
    </message>
    <message>
      <source>&amp;Next Challenge</source>
      <translation>Défi &amp;suivant</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>Exercice &amp;suivant</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>Pa&amp;sser</translation>
    </message>
    <message>
      <source>Back to Your &amp;Deal</source>
      <extracomment>"Done" leaves the puzzles.</extracomment>
      <translation>Reprendre votre &amp;donne</translation>
    </message>
    <message>
      <source>&amp;Done</source>
      <translation>&amp;Terminer</translation>
    </message>
    <message>
      <source>&amp;Step On</source>
      <translation>A&amp;vancer</translation>
    </message>
    <message>
      <source>From the &amp;Start</source>
      <translation>Depuis le dé&amp;but</translation>
    </message>
    <message>
      <source>Retr&amp;y</source>
      <translation>Réessa&amp;yer</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>Exercices résolus</translation>
    </message>
    <message>
      <source>Puzzles to train</source>
      <translation>Exercices à travailler</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>Retour à &amp;l'analyse</translation>
    </message>
  </context>
  <context>
    <name>PuzzleWords</name>
    <message>
      <source>Puzzle of the Day</source>
      <translation>Exercice du jour</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Exercices</translation>
    </message>
    <message>
      <source>Your rating: {rating}, up {change}</source>
      <translation>Votre cote : {rating}, en hausse de {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}, down {change}</source>
      <translation>Votre cote : {rating}, en baisse de {change}</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Votre cote : {rating}</translation>
    </message>
    <message>
      <source>The habit: {habit}</source>
      <extracomment>{habit} is its title, such as "Keep cells free", as a link to its page.</extracomment>
      <translation>Le principe : {habit}</translation>
    </message>
    <message>
      <source>A puzzle is practice. It costs your game nothing.</source>
      <translation>Un exercice n'est qu'un entraînement. Votre partie n'en souffre pas.</translation>
    </message>
    <message>
      <source>That can still be taken back, so play on.</source>
      <translation>Ce coup est encore réversible : continuez.</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Le coach réfléchit...</translation>
    </message>
    <message>
      <source>Find the best move</source>
      <translation>Trouvez le meilleur coup</translation>
    </message>
    <message>
      <source>Move {number} of your {game} game broke a habit. This position turns on the same habit, and has a clearer answer.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Le coup {number} de votre partie ({game}) a enfreint un principe. Cette position repose sur le même principe, et sa solution est plus nette.</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Trouvez un meilleur coup</translation>
    </message>
    <message>
      <source>In {deal}, move {number} was a mistake: {move}.</source>
      <extracomment>{deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".</extracomment>
      <translation>Dans la partie {deal}, le coup {number} était une erreur : {move}.</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a puzzle is.</extracomment>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>This game can still be won, but most moves lose it.</source>
      <translation>Cette partie est encore gagnable, mais la plupart des coups font perdre.</translation>
    </message>
    <message>
      <source>Most moves here spoil your chances.</source>
      <translation>Ici, la plupart des coups gâchent vos chances.</translation>
    </message>
    <message>
      <source>Your answer is your first move that cannot be taken back.</source>
      <translation>Votre réponse sera votre premier coup irréversible.</translation>
    </message>
    <message>
      <source>You may draw as often as you like.</source>
      <translation>Vous pouvez piocher autant que vous voulez.</translation>
    </message>
    <message>
      <source>Draw with care: the next pass will turn up other cards than this one.</source>
      <translation>Piochez avec prudence : le prochain passage fera sortir d'autres cartes que celui-ci.</translation>
    </message>
    <message>
      <source>Solved</source>
      <extracomment>The verdicts on a try at a puzzle.</extracomment>
      <translation>Résolu</translation>
    </message>
    <message>
      <source>Not that one</source>
      <translation>Pas celui-là</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Votre coup</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La solution</translation>
    </message>
    <message>
      <source>That was the last one</source>
      <translation>C'était le dernier</translation>
    </message>
    <message>
      <source>No puzzle here</source>
      <translation>Pas d'exercice ici</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Résolus : {solved} sur {count}</translation>
    </message>
    <message>
      <source>There are more puzzles in Training, in the Coach menu.</source>
      <translation>Vous en trouverez d'autres dans le menu Coach, sous « Exercices ».</translation>
    </message>
    <message>
      <source>No mistake of yours is waiting just now. Review a game, and its mistakes will come back here until you have solved them.</source>
      <translation>Aucune de vos erreurs n'est en attente. Analysez une partie : ses erreurs reviendront ici jusqu'à ce que vous les ayez corrigées.</translation>
    </message>
    <message>
      <source>Left out, since many moves would do there: move {numbers}.</source>
      <extracomment>{numbers} is a list of one or more moves' numbers, such as "12 and 30".</extracomment>
      <translation>Sans exercice, car bien des coups y conviendraient : coup {numbers}.</translation>
    </message>
  </context>
  <context>
    <name>RankedMoves</name>
    <message>
      <source>Best moves</source>
      <translation>Meilleurs coups</translation>
    </message>
    <message>
      <source>The chance of winning is then {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Les chances de gagner sont alors de {chance}.</translation>
    </message>
  </context>
  <context>
    <name>Record errors</name>
    <message>
      <source>there are {count} cards here; give one board, of 52 cards</source>
      <translation>il y a ici {count} cartes ; donnez un seul tableau, de 52 cartes</translation>
    </message>
    <message>
      <source>{text} cannot be read as cards; leave only the cards on that line</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} ne se lit pas comme des cartes ; ne laissez que les cartes sur cette ligne</translation>
    </message>
    <message>
      <source>only boards of FreeCell, Pyramid and TriPeaks can be read; for another game, give a record with a "pack:" line</source>
      <translation>seuls les tableaux de FreeCell, Pyramide et TriPeaks sont lisibles ; pour un autre jeu, donnez un relevé avec une ligne « pack: »</translation>
    </message>
    <message>
      <source>this shows a game under way; give the cards as they were dealt</source>
      <translation>ceci montre une partie en cours ; donnez les cartes telles qu'elles ont été distribuées</translation>
    </message>
    <message>
      <source>this deal needs rows of {rows} cards, then the stock; it has lines of {counts}</source>
      <translation>cette donne demande des rangées de {rows} cartes, puis la pioche ; elle a des lignes de {counts}</translation>
    </message>
    <message>
      <source>the cells hold more cards than there are cells: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>les cellules contiennent plus de cartes qu'il n'y a de cellules : {cards}</translation>
    </message>
    <message>
      <source>the cards do not lie in {columns} columns; give each column a line that starts with a colon</source>
      <translation>les cartes ne forment pas {columns} colonnes ; donnez à chaque colonne une ligne qui commence par un deux-points</translation>
    </message>
    <message>
      <source>deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits</source>
      <translation>le numéro de donne ne peut pas être {value} ; c'est un entier à partir de 1, de 20 chiffres au plus</translation>
    </message>
    <message>
      <source>deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here</source>
      <translation>la donne {value} n'existe pas dans ce jeu ; les numéros « ms » s'y arrêtent à 31999</translation>
    </message>
    <message>
      <source>{value} is a deal of another game</source>
      <translation>{value} est une donne d'un autre jeu</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>ce document est mis en forme ; enregistrez-le en texte brut</translation>
    </message>
    <message>
      <source>this is far more text than one game needs</source>
      <translation>c'est bien plus de texte qu'il n'en faut pour une partie</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>ligne {line} : {cause}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>le coup {number}, {move}, n'est pas permis. {reason}</translation>
    </message>
    <message>
      <source>a second record starts here; keep one at a time</source>
      <translation>un second relevé de partie commence ici ; n'en gardez qu'un à la fois</translation>
    </message>
    <message>
      <source>the record is empty</source>
      <translation>le relevé est vide</translation>
    </message>
    <message>
      <source>a game record starts with the line "solonqt 1"</source>
      <translation>un relevé de partie commence par la ligne « solonqt 1 »</translation>
    </message>
    <message>
      <source>unknown key {key} is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>la clé inconnue {key} est ignorée</translation>
    </message>
    <message>
      <source>{text} is not part of the record and is ignored</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>le texte {text} ne fait pas partie du relevé et est ignoré</translation>
    </message>
    <message>
      <source>{text} stands among the moves; remove it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>le texte {text} se trouve parmi les coups ; supprimez-le</translation>
    </message>
    <message>
      <source>{text} has no key, such as "moves:", before it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>le texte {text} n'est précédé d'aucune clé, telle que « moves: »</translation>
    </message>
    <message>
      <source>format version {version} needs a newer SolonQt</source>
      <translation>la version {version} du format demande un SolonQt plus récent</translation>
    </message>
    <message>
      <source>there is no format version {version}</source>
      <translation>la version {version} du format n'existe pas</translation>
    </message>
    <message>
      <source>{text} must come after the line "solonqt 1"</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} doit venir après la ligne « solonqt 1 »</translation>
    </message>
    <message>
      <source>{text} is not a card; cards look like AS, 7H, TD or 10D</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} n'est pas une carte ; une carte s'écrit comme AS, 7H, TD ou 10D</translation>
    </message>
    <message>
      <source>the pack lacks {missing}, and has {extra} too often</source>
      <extracomment>The placeholders are lists of cards, such as "AS, 7H".</extracomment>
      <translation>il manque {missing} dans le paquet, qui contient {extra} en trop</translation>
    </message>
    <message>
      <source>the pack lacks {missing}</source>
      <translation>il manque {missing} dans le paquet</translation>
    </message>
    <message>
      <source>the pack has {extra} too often</source>
      <translation>le paquet contient {extra} en trop</translation>
    </message>
    <message>
      <source>this game cannot start from a "position:"</source>
      <translation>ce jeu ne peut pas partir d'une « position: »</translation>
    </message>
    <message>
      <source>{text} must start with the key of a pile, and each is given once</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} doit commencer par la touche d'une pile, et chacune ne figure qu'une fois</translation>
    </message>
    <message>
      <source>the foundation with {card} does not run up in suit from its ace</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>la fondation contenant {card} ne monte pas depuis l'as dans une même couleur</translation>
    </message>
    <message>
      <source>cell {cell} holds more than one card</source>
      <translation>la cellule {cell} contient plus d'une carte</translation>
    </message>
    <message>
      <source>in column {column}, no deal or move can have put {card} on {under}</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>dans la colonne {column}, ni la donne ni un coup n'a pu mettre {card} sur {under}</translation>
    </message>
    <message>
      <source>these moves need a board above them, or a title such as "FreeCell #1"</source>
      <translation>ces coups doivent être précédés d'un tableau, ou d'un titre comme « FreeCell #1 »</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>le fichier est illisible ({reason})</translation>
    </message>
    <message>
      <source>a record may be at most 1 MB</source>
      <translation>un relevé ne peut pas dépasser 1 Mo</translation>
    </message>
    <message>
      <source>a record may hold at most 50,000 moves</source>
      <translation>un relevé ne peut pas contenir plus de 50 000 coups</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has no "moves:" line</source>
      <translation>le relevé semble tronqué : il n'a pas de ligne « moves: »</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has {found} of its {count} moves</source>
      <translation>le relevé semble tronqué : il contient {found} de ses {count} coups</translation>
    </message>
    <message>
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>le relevé n'a pas de ligne « {key}: »</translation>
    </message>
    <message>
      <source>a record has "{first}:" or "{second}:", but not both</source>
      <translation>un relevé contient « {first}: » ou « {second}: », mais pas les deux</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>la clé {key} figure deux fois, avec {first} et avec {second}</translation>
    </message>
    <message>
      <source>{key} cannot be {value} and is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>la clé {key} ne peut pas valoir {value} et est ignorée</translation>
    </message>
    <message>
      <source>some undone moves are ignored: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>certains coups annulés sont ignorés : {reason}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like 3a, 32 or 1h</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>le coup {number}, {text}, n'est pas un coup ; un coup s'écrit comme 3a, 32 ou 1h</translation>
    </message>
    <message>
      <source>game cannot be {value}; the nearest are: {games}</source>
      <translation>la clé game ne peut pas valoir {value} ; les noms les plus proches sont : {games}</translation>
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of: {allowed}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>la clé {key} ne peut pas valoir {value} ; valeurs possibles : {allowed}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>le coup {number}, {text}, n'est pas un coup ; un coup s'écrit comme S-S, 3-5 ou 7-F</translation>
    </message>
  </context>
  <context>
    <name>Refusals</name>
    <message>
      <source>There are no cards in the stock.</source>
      <translation>La pioche est vide.</translation>
    </message>
    <message>
      <source>There are no cards in the waste. Draw first.</source>
      <translation>Le talon est vide. Piochez d'abord.</translation>
    </message>
    <message>
      <source>There are no cards in that column.</source>
      <translation>Cette colonne est vide.</translation>
    </message>
    <message>
      <source>There are no cards in that fan.</source>
      <translation>Cet éventail est vide.</translation>
    </message>
    <message>
      <source>There are no cards in the reserve.</source>
      <translation>La réserve est vide.</translation>
    </message>
    <message>
      <source>There are no cards on that foundation.</source>
      <translation>Cette fondation est vide.</translation>
    </message>
    <message>
      <source>There are no passes left.</source>
      <translation>Il ne reste aucun passage.</translation>
    </message>
    <message>
      <source>There are no redeals left.</source>
      <translation>Il ne reste aucune redistribution.</translation>
    </message>
    <message>
      <source>That card is not next on the foundation.</source>
      <translation>Ce n'est pas la carte qu'attend la fondation.</translation>
    </message>
    <message>
      <source>That card is not one above or below the discard.</source>
      <translation>Cette carte n'est ni juste au-dessus ni juste en dessous de celle de la défausse.</translation>
    </message>
    <message>
      <source>Only a king goes on an empty column.</source>
      <translation>Seul un roi peut aller dans une colonne vide.</translation>
    </message>
    <message>
      <source>Colours must alternate.</source>
      <translation>Il faut alterner rouge et noir.</translation>
    </message>
    <message>
      <source>Suits must match.</source>
      <translation>Il faut la même couleur : cœur sur cœur, pique sur pique, etc.</translation>
    </message>
    <message>
      <source>That card is out of sequence.</source>
      <translation>Les valeurs ne se suivent pas dans le bon ordre.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are.</source>
      <translation>Les cartes des fondations restent où elles sont.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>Les cartes des fondations restent où elles sont. Le menu Options peut en autoriser la reprise.</translation>
    </message>
    <message>
      <source>Part of a run cannot move: take the whole column or its top card.</source>
      <translation>Une suite partielle ne peut pas bouger : prenez toute la colonne ou sa carte du dessus.</translation>
    </message>
    <message>
      <source>Only one card at a time can make that move.</source>
      <translation>Ce coup ne se joue qu'avec une carte à la fois.</translation>
    </message>
    <message>
      <source>That pile does not have that many face-up cards.</source>
      <translation>Cette pile n'a pas autant de cartes visibles.</translation>
    </message>
    <message>
      <source>An empty fan stays empty.</source>
      <translation>Un éventail vide reste vide.</translation>
    </message>
    <message>
      <source>Cards go only to the discard pile.</source>
      <translation>Les cartes ne vont que sur la défausse.</translation>
    </message>
    <message>
      <source>Stock cards cannot be played in this game.</source>
      <translation>Dans ce jeu, les cartes de la pioche ne se jouent pas.</translation>
    </message>
    <message>
      <source>Cards cannot be put there.</source>
      <translation>On ne peut pas poser de cartes ici.</translation>
    </message>
    <message>
      <source>That card has nowhere to go just now.</source>
      <translation>Cette carte ne peut aller nulle part pour l'instant.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>La carte y est déjà.</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>Cette pile n'existe pas dans ce jeu.</translation>
    </message>
    <message>
      <source>After F, name a suit: C, D, H or S.</source>
      <extracomment>The letters are keys, and stay: clubs, diamonds, hearts, spades.</extracomment>
      <translation>Après F, indiquez une couleur : C (trèfle), D (carreau), H (cœur) ou S (pique).</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>La partie est déjà gagnée.</translation>
    </message>
    <message>
      <source>This game has no stock.</source>
      <translation>Ce jeu n'a pas de pioche.</translation>
    </message>
    <message>
      <source>That card is face down.</source>
      <translation>Cette carte est face cachée.</translation>
    </message>
    <message>
      <source>That card is still covered.</source>
      <translation>Cette carte est encore couverte.</translation>
    </message>
    <message>
      <source>There is no card in that place.</source>
      <translation>Il n'y a pas de carte à cette place.</translation>
    </message>
    <message>
      <source>There is no card in that cell.</source>
      <translation>Cette cellule est vide.</translation>
    </message>
    <message>
      <source>That cell already holds a card.</source>
      <translation>Cette cellule contient déjà une carte.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Toutes les cellules sont occupées.</translation>
    </message>
    <message>
      <source>A card cannot move from one cell to another.</source>
      <translation>Une carte ne peut pas passer d'une cellule à une autre.</translation>
    </message>
    <message>
      <source>After C, give the number of a cell.</source>
      <extracomment>C is a key, and stays.</extracomment>
      <translation>Après C, indiquez le numéro d'une cellule.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in alternating colours.</source>
      <translation>Pour bouger ensemble, les cartes doivent descendre en alternant rouge et noir.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Pour bouger ensemble, les cartes doivent descendre dans une même couleur.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in rank.</source>
      <translation>Pour bouger ensemble, les cartes doivent se suivre en descendant.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Une colonne vide reste vide.</translation>
    </message>
    <message>
      <source>Only a card one rank below the base goes on an empty column.</source>
      <translation>Seule une carte juste en dessous de la base peut aller dans une colonne vide.</translation>
    </message>
    <message>
      <source>Cards are not built on each other in this game.</source>
      <translation>Dans ce jeu, les cartes ne se posent pas les unes sur les autres.</translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>Cette suite est trop longue pour les cellules et colonnes libres : %n seule carte peut aller là.</numerusform>
        <numerusform>Cette suite est trop longue pour les cellules et colonnes libres : seules %n cartes peuvent aller là.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells: only %n can move.</source>
      <translation>
        <numerusform>Cette suite est trop longue pour les cellules libres : %n seule carte peut bouger.</numerusform>
        <numerusform>Cette suite est trop longue pour les cellules libres : seules %n cartes peuvent bouger.</numerusform>
      </translation>
    </message>
    <message>
      <source>Those two cards do not add up to 13.</source>
      <translation>La somme de ces deux cartes ne fait pas 13.</translation>
    </message>
    <message>
      <source>Only a king leaves alone. Pair this card with one that makes 13.</source>
      <translation>Seul un roi part sans partenaire. Associez cette carte à une autre pour faire 13.</translation>
    </message>
    <message>
      <source>No other column shows a higher card of that suit.</source>
      <translation>Aucune autre colonne ne montre une carte plus forte de cette couleur.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Une couleur part toute seule dès qu'elle est complète, du roi à l'as.</translation>
    </message>
    <message>
      <source>The top row starts with fours, the second with threes and the third with twos.</source>
      <translation>La rangée du haut commence par des quatre, la deuxième par des trois et la troisième par des deux.</translation>
    </message>
    <message>
      <source>That place takes the card three ranks higher in the same suit.</source>
      <translation>Cette place attend la carte de même couleur, trois valeurs au-dessus.</translation>
    </message>
    <message>
      <source>The card there is out of place, so nothing can be built on it.</source>
      <translation>La carte qui s'y trouve est mal placée : on ne peut rien poser dessus.</translation>
    </message>
    <message>
      <source>That place is complete.</source>
      <translation>Cette place est complète.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when it is empty.</source>
      <translation>Une place de la rangée du bas n'accepte une carte que si elle est vide.</translation>
    </message>
    <message>
      <source>Only aces go to the discard pile.</source>
      <translation>Seuls les as vont sur la défausse.</translation>
    </message>
    <message>
      <source>A card can move only to a gap.</source>
      <translation>Une carte ne peut aller que dans un trou.</translation>
    </message>
    <message>
      <source>Only a two goes at the start of a row.</source>
      <translation>Seul un deux peut aller en début de rangée.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>Un trou qui suit un roi ou un autre trou n'accepte rien.</translation>
    </message>
    <message>
      <source>That gap takes the card that follows its left neighbour in suit.</source>
      <translation>Ce trou attend la carte qui suit sa voisine de gauche, dans la même couleur.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Placez une carte dans chaque colonne avant de distribuer une autre rangée.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Cette donne a les mêmes règles pour tout le monde.</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>La partie est en pause.</translation>
    </message>
    <message>
      <source>No card can move. Click the stock or press D to redeal.</source>
      <extracomment>D is a key, and stays.</extracomment>
      <translation>Aucune carte ne peut bouger. Cliquez sur la pioche ou appuyez sur D pour redistribuer.</translation>
    </message>
    <message>
      <source>Your {game} game is waiting: {key} returns to it.</source>
      <extracomment>{game} is such as "Klondike", and {key} is "Ctrl+B".</extracomment>
      <translation>Votre partie ({game}) vous attend : {key} vous y ramène.</translation>
    </message>
    <message>
      <source>This game is won. Press F2 to deal another.</source>
      <translation>Cette partie est gagnée. Appuyez sur F2 pour une nouvelle donne.</translation>
    </message>
    <message>
      <source>This game is over. You can play on, but it no longer counts.</source>
      <translation>Cette partie est terminée. Vous pouvez continuer, mais elle ne compte plus.</translation>
    </message>
    <message>
      <source>This is practice: it gives no result and no secret word.</source>
      <translation>C'est un entraînement : il ne donne ni résultat ni mot secret.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}. It is your best.</source>
      <translation>Le parcours est terminé : {total}, pour un par de {par}. C'est votre record.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Le parcours est terminé : {total}, pour un par de {par}.</translation>
    </message>
    <message>
      <source>The rest of this game can play itself.</source>
      <translation>Le reste de cette partie peut se jouer tout seul.</translation>
    </message>
  </context>
  <context>
    <name>Report Card errors</name>
    <message>
      <source>it has no record of the moves</source>
      <translation>le relevé des coups manque</translation>
    </message>
    <message>
      <source>it has no date that can be read</source>
      <translation>la date manque ou est illisible</translation>
    </message>
    <message>
      <source>its record does not replay: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>son relevé ne peut pas être rejoué : {reason}</translation>
    </message>
    <message>
      <source>its moves do not win the game</source>
      <translation>ses coups ne gagnent pas la partie</translation>
    </message>
    <message>
      <source>the coach finished the game</source>
      <translation>c'est le coach qui a fini la partie</translation>
    </message>
    <message>
      <source>it was a practice game</source>
      <translation>c'était une partie d'entraînement</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>le fichier est illisible ({reason})</translation>
    </message>
    <message>
      <source>a Report Card may be at most 8 MB</source>
      <translation>un bulletin ne peut pas dépasser 8 Mo</translation>
    </message>
    <message>
      <source>the Report Card has no name on it</source>
      <translation>le bulletin ne porte aucun nom</translation>
    </message>
    <message>
      <source>the Report Card holds no wins</source>
      <translation>le bulletin ne contient aucune victoire</translation>
    </message>
    <message>
      <source>a Report Card may hold at most 5,000 wins</source>
      <translation>un bulletin ne peut pas contenir plus de 5 000 victoires</translation>
    </message>
    <message>
      <source>a PDF holds no moves; ask for the file from Save to Send</source>
      <translation>un PDF ne contient pas les coups ; demandez le fichier créé par « Enregistrer pour envoi »</translation>
    </message>
    <message>
      <source>the Report Card is damaged or cut short; ask for it again</source>
      <translation>le bulletin est endommagé ou tronqué ; redemandez-le</translation>
    </message>
    <message>
      <source>this is not a Report Card file</source>
      <translation>ce fichier n'est pas un bulletin</translation>
    </message>
    <message>
      <source>the file holds more than one Report Card</source>
      <translation>le fichier contient plusieurs bulletins</translation>
    </message>
    <message>
      <source>this Report Card needs a newer SolonQt</source>
      <translation>ce bulletin demande un SolonQt plus récent</translation>
    </message>
  </context>
  <context>
    <name>ReportCardDialog</name>
    <message>
      <source>Report Card</source>
      <translation>Bulletin</translation>
    </message>
    <message numerus="yes">
      <source>Print &amp;all %n page(s)</source>
      <translation>
        <numerusform>Imprimer %n p&amp;age</numerusform>
        <numerusform>Imprimer les %n p&amp;ages</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>Impossible d'imprimer le bulletin.</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Enregistrer en PDF</translation>
    </message>
    <message>
      <source>PDF files (*.pdf)</source>
      <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Type your name first: the Hall of Fame lists it.</source>
      <translation>Saisissez d'abord votre nom : il figurera au palmarès.</translation>
    </message>
    <message>
      <source>Save to Send</source>
      <translation>Enregistrer pour envoi</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Bulletins (*{suffix})</translation>
    </message>
    <message>
      <source>Send {file} to whoever keeps the Hall of Fame. They take it in there with Import Report Cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Envoyez {file} à la personne qui tient le palmarès. Elle l'y ajoutera avec « Importer des bulletins ».</translation>
    </message>
    <message>
      <source>It holds your best wins. Lesser ones that did not fit: {count}.</source>
      <translation>Il contient vos meilleures victoires. Victoires écartées faute de place : {count}.</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>Votre &amp;nom :</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
    <message>
      <source>Add pages that list every secret word, on paper and in the PDF</source>
      <translation>Ajouter des pages avec tous les mots secrets, sur papier et dans le PDF</translation>
    </message>
    <message>
      <source>&amp;Card</source>
      <extracomment>A tab: the Report Card itself.</extracomment>
      <translation>&amp;Bulletin</translation>
    </message>
    <message>
      <source>&amp;Words and Wins</source>
      <translation>&amp;Mots et victoires</translation>
    </message>
    <message>
      <source>Secret words and the wins that earned them</source>
      <translation>Les mots secrets et les victoires qui les ont rapportés</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Imprimer...</translation>
    </message>
    <message>
      <source>Save as P&amp;DF...</source>
      <translation>Enregistrer en &amp;PDF...</translation>
    </message>
    <message>
      <source>&amp;Save to Send...</source>
      <translation>&amp;Enregistrer pour envoi...</translation>
    </message>
    <message>
      <source>Save a file that another player's Hall of Fame can take in</source>
      <translation>Enregistrer un fichier à importer dans le palmarès d'un autre joueur</translation>
    </message>
  </context>
  <context>
    <name>Revealed</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Tout ce qui y était lisible a été conservé.</translation>
    </message>
  </context>
  <context>
    <name>Review</name>
    <message>
      <source>Inaccuracy</source>
      <extracomment>The three marks of a chess review, from the mildest.</extracomment>
      <translation>Imprécision</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Erreur</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Gaffe</translation>
    </message>
    <message>
      <source>This move lost the game.</source>
      <translation>Ce coup a fait perdre la partie.</translation>
    </message>
    <message>
      <source>This move lost the game, but that could not have been known.</source>
      <translation>Ce coup a fait perdre la partie, mais rien ne permettait de le savoir.</translation>
    </message>
    <message>
      <source>No move has been made yet.</source>
      <translation>Aucun coup n'a encore été joué.</translation>
    </message>
    <message>
      <source>You decided nothing, and stopping here gives up your chances.</source>
      <translation>Vous n'avez pris aucune décision, et arrêter ici, c'est renoncer à vos chances.</translation>
    </message>
    <message>
      <source>No one move was a clear mistake, but small slips added up.</source>
      <translation>Aucun coup n'était une vraie erreur, mais de petits écarts se sont accumulés.</translation>
    </message>
    <message>
      <source>You won, though move {worst} put the game at risk.</source>
      <extracomment>{worst} and {losing} are the numbers of moves.</extracomment>
      <translation>Vous avez gagné, même si le coup {worst} a mis la partie en danger.</translation>
    </message>
    <message>
      <source>You played well, and won.</source>
      <translation>Vous avez bien joué, et gagné.</translation>
    </message>
    <message>
      <source>This deal could not be won, but there is something to learn at move {worst}.</source>
      <translation>Cette donne n'était pas gagnable, mais il y a une leçon à tirer du coup {worst}.</translation>
    </message>
    <message>
      <source>You played well; this deal could not be won.</source>
      <translation>Vous avez bien joué ; cette donne n'était pas gagnable.</translation>
    </message>
    <message>
      <source>This deal could not be won.</source>
      <translation>Cette donne n'était pas gagnable.</translation>
    </message>
    <message>
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Cette partie est encore gagnable, même si le coup {worst} l'a mise en danger.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but this game can still be won: play on.</source>
      <translation>Vos décisions étaient bonnes, mais cette partie est encore gagnable : continuez.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, and there was a better one.</source>
      <translation>Le coup {losing} a fait perdre la partie, et il y avait mieux.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game by bad luck; the one to learn from is move {worst}.</source>
      <translation>Le coup {losing} a fait perdre par malchance ; la leçon est à tirer du coup {worst}.</translation>
    </message>
    <message>
      <source>You played well; move {losing} lost the game, but you could not have known.</source>
      <translation>Vous avez bien joué ; le coup {losing} a fait perdre, mais vous ne pouviez pas le savoir.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, but you could not have known.</source>
      <translation>Le coup {losing} a fait perdre la partie, mais vous ne pouviez pas le savoir.</translation>
    </message>
    <message>
      <source>Move {worst} cost you the most.</source>
      <translation>C'est le coup {worst} qui vous a coûté le plus cher.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but stopping here gives up your chances.</source>
      <translation>Vos décisions étaient bonnes, mais arrêter ici, c'est renoncer à vos chances.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>Le coach ne trouve aucune erreur dans votre jeu.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Meilleur coup</translation>
    </message>
    <message>
      <source>Well found</source>
      <extracomment>A heading over a hard decision that the player got right.</extracomment>
      <translation>Bien vu</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and other cards that matter in yellow.</source>
      <translation>Votre coup est encadré en bleu, et les autres cartes qui comptent en jaune.</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and the better one in orange.</source>
      <translation>Votre coup est encadré en bleu, et le meilleur en orange.</translation>
    </message>
    <message>
      <source>Your moves are judged only on the cards that you had seen.</source>
      <translation>Vos coups ne sont jugés que d'après les cartes que vous aviez vues.</translation>
    </message>
    <message>
      <source>Here the graph only shows how your chances rose and fell.</source>
      <translation>Ici, le graphique montre seulement les hauts et les bas de vos chances.</translation>
    </message>
    <message>
      <source>It made a win less likely.</source>
      <translation>Ce coup a rendu la victoire moins probable.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>Ce coup a gâché une victoire certaine.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Ce coup a réduit vos chances d'environ %n point.</numerusform>
        <numerusform>Ce coup a réduit vos chances d'environ %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Good luck</source>
      <extracomment>A heading: the player was lucky. It is not a wish.</extracomment>
      <translation>Coup de chance</translation>
    </message>
    <message>
      <source>What turned up made a win more likely.</source>
      <translation>Les cartes sorties ont rendu la victoire plus probable.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up added about %n point(s) to your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Les cartes sorties ont augmenté vos chances d'environ %n point.</numerusform>
        <numerusform>Les cartes sorties ont augmenté vos chances d'environ %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Malchance</translation>
    </message>
    <message>
      <source>What turned up made a win less likely.</source>
      <translation>Les cartes sorties ont rendu la victoire moins probable.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up took about %n point(s) off your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Les cartes sorties ont réduit vos chances d'environ %n point.</numerusform>
        <numerusform>Les cartes sorties ont réduit vos chances d'environ %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>After this move, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Après ce coup, les chances de gagner étaient d'environ {chance}.</translation>
    </message>
    <message>
      <source>At the start, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Au départ, les chances de gagner étaient d'environ {chance}.</translation>
    </message>
    <message>
      <source>Seeing every card</source>
      <extracomment>A heading over what the coach who sees every card has found.</extracomment>
      <translation>À cartes découvertes</translation>
    </message>
    <message>
      <source>With the best play</source>
      <extracomment>The same heading, in a game that hides no card.</extracomment>
      <translation>En jouant au mieux</translation>
    </message>
    <message>
      <source>Winning move</source>
      <extracomment>A heading over the move that would have won.</extracomment>
      <translation>Coup gagnant</translation>
    </message>
    <message>
      <source>With every card seen, the game could still be won.</source>
      <translation>En voyant toutes les cartes, on pouvait encore gagner.</translation>
    </message>
    <message>
      <source>With every card seen, this deal could be won.</source>
      <translation>En voyant toutes les cartes, on pouvait gagner cette donne.</translation>
    </message>
    <message>
      <source>Even with every card seen, this deal could not be won.</source>
      <translation>Même en voyant toutes les cartes, on ne pouvait pas gagner cette donne.</translation>
    </message>
    <message>
      <source>Even with every card seen, the game could no longer be won.</source>
      <translation>Même en voyant toutes les cartes, on ne pouvait plus gagner.</translation>
    </message>
    <message>
      <source>The game could still be won.</source>
      <translation>On pouvait encore gagner.</translation>
    </message>
    <message>
      <source>This deal could be won.</source>
      <translation>Cette donne était gagnable.</translation>
    </message>
    <message>
      <source>The game could no longer be won.</source>
      <translation>On ne pouvait plus gagner.</translation>
    </message>
    <message>
      <source>There is no accuracy, since no choice of yours had a win at stake.</source>
      <translation>La précision n'est pas calculée, car aucun de vos choix ne mettait la victoire en jeu.</translation>
    </message>
    <message>
      <source>No accuracy</source>
      <extracomment>A heading, in a game that had no decision to judge.</extracomment>
      <translation>Non évaluée</translation>
    </message>
    <message>
      <source>Accuracy is how well your decisions kept your chances. Forced moves and luck do not count.</source>
      <translation>La précision indique à quel point vos décisions ont préservé vos chances. Les coups forcés et le hasard ne comptent pas.</translation>
    </message>
    <message>
      <source>If you gave up now, it would be {accuracy}.</source>
      <extracomment>"It" is the accuracy. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Si vous abandonniez maintenant, elle serait de {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy so far</source>
      <extracomment>A heading, in a game that has not ended.</extracomment>
      <translation>Précision jusqu'ici</translation>
    </message>
    <message>
      <source>Giving up a game that still had chances counts as a decision.</source>
      <translation>Abandonner une partie où il restait des chances compte comme une décision.</translation>
    </message>
    <message>
      <source>Without that, your accuracy was {accuracy}.</source>
      <extracomment>"That" is giving up. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Sans cela, votre précision était de {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy, with giving up</source>
      <extracomment>A heading: the figure counts giving up as a decision. Keep it short.</extracomment>
      <translation>Précision, abandon compris</translation>
    </message>
    <message>
      <source>Your choices</source>
      <translation>Vos choix</translation>
    </message>
    <message>
      <source>Luck</source>
      <extracomment>The luck of the cards that turned up.</extracomment>
      <translation>Hasard</translation>
    </message>
    <message>
      <source>Winnable</source>
      <extracomment>These three say whether the game could be won from a position.</extracomment>
      <translation>Gagnable</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Perdue</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Incertaine</translation>
    </message>
    <message>
      <source>Inaccuracies: {count}</source>
      <extracomment>The three marks of a review, from the least costly to the most, as in chess.</extracomment>
      <translation>Imprécisions : {count}</translation>
    </message>
    <message>
      <source>Mistakes: {count}</source>
      <translation>Erreurs : {count}</translation>
    </message>
    <message>
      <source>Blunders: {count}</source>
      <translation>Gaffes : {count}</translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message>
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Review of {deal}</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Analyse – {deal}</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Le coach réfléchit...</translation>
    </message>
    <message>
      <source>Legend</source>
      <extracomment>What the colours of the graph mean. A screen reader reads out any longer name unasked.</extracomment>
      <translation>Légende</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>Progression de l'analyse</translation>
    </message>
    <message>
      <source>Notes</source>
      <extracomment>The comments of the coach on one move.</extracomment>
      <translation>Commentaires</translation>
    </message>
    <message>
      <source>&amp;Your Line</source>
      <extracomment>The moves that the player made.</extracomment>
      <translation>&amp;Votre ligne</translation>
    </message>
    <message>
      <source>Step through your moves on the table</source>
      <translation>Revoir vos coups un à un sur la table</translation>
    </message>
    <message>
      <source>Step through the other moves on the table</source>
      <translation>Voir les autres coups un à un sur la table</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <source>Go to the deal</source>
      <translation>Aller à la position de départ</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>Reculer d'un coup</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>Avancer d'un coup</translation>
    </message>
    <message>
      <source>Go to the last move</source>
      <translation>Aller au dernier coup</translation>
    </message>
    <message>
      <source>&amp;Next Mistake</source>
      <translation>Erreur &amp;suivante</translation>
    </message>
    <message>
      <source>&amp;Play Through</source>
      <extracomment>Runs through the moves by itself, like a film.</extracomment>
      <translation>&amp;Dérouler</translation>
    </message>
    <message>
      <source>&amp;Winning Line</source>
      <extracomment>The moves that would have won.</extracomment>
      <translation>Ligne &amp;gagnante</translation>
    </message>
    <message>
      <source>Watch the coach win, from the last position where it could</source>
      <translation>Regarder le coach gagner, depuis la dernière position où il le pouvait</translation>
    </message>
    <message>
      <source>&amp;Try Again</source>
      <translation>&amp;Réessayer</translation>
    </message>
    <message>
      <source>Look for the better moves yourself, as puzzles on the table</source>
      <translation>Chercher vous-même les meilleurs coups, sous forme d'exercices sur la table</translation>
    </message>
    <message>
      <source>Play From &amp;Here</source>
      <translation>&amp;Jouer d'ici</translation>
    </message>
    <message>
      <source>Go on from this position, as practice</source>
      <translation>Continuer depuis cette position, pour vous entraîner</translation>
    </message>
  </context>
  <context>
    <name>Rules</name>
    <message>
      <source>The ace of spades starts the discard pile, in the middle.</source>
      <translation>L'as de pique commence la défausse, au centre.</translation>
    </message>
    <message>
      <source>Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.</source>
      <translation>Douze cartes, du deux au roi, commencent les fondations, dans le sens horaire à partir de cinq heures.</translation>
    </message>
    <message>
      <source>A king goes on an ace.</source>
      <translation>Un roi se pose sur un as.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher, of any suit.</source>
      <translation>Une carte se pose sur la valeur juste au-dessus, quelle que soit la couleur.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the other colour.</source>
      <translation>Une carte se pose sur la valeur juste au-dessus, en alternant rouge et noir.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the same suit.</source>
      <translation>Une carte se pose sur la valeur juste au-dessus, dans la même couleur (cœur sur cœur, etc.).</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher or lower and of the same suit.</source>
      <translation>Une carte se pose sur la valeur juste au-dessus ou au-dessous, dans la même couleur (cœur sur cœur, etc.).</translation>
    </message>
    <message>
      <source>Only the top card of a pile moves, one card at a time.</source>
      <translation>Seule la carte du dessus d'une pile se déplace, une à la fois.</translation>
    </message>
    <message>
      <source>Cards that are built on each other make a run, and any part of it moves as one.</source>
      <translation>Les cartes posées dans l'ordre forment une suite, dont toute partie se déplace d'un bloc.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Pour bouger ensemble, les cartes doivent descendre dans une même couleur.</translation>
    </message>
    <message>
      <source>Cards that are built on each other move as one run, of at most one card more than there are empty cells.</source>
      <translation>Les cartes posées dans l'ordre bougent d'un bloc, avec au plus une carte de plus qu'il n'y a de cellules libres.</translation>
    </message>
    <message>
      <source>Each empty column doubles the number of cards that can move together, unless they go there.</source>
      <translation>Chaque colonne vide double le nombre de cartes qui peuvent bouger ensemble, sauf si elle est leur destination.</translation>
    </message>
    <message>
      <source>Any face-up card can move, and takes along all the cards on it, in any order.</source>
      <translation>Toute carte visible peut bouger, et emporte celles qui la recouvrent, quel que soit leur ordre.</translation>
    </message>
    <message>
      <source>Either a whole column moves, or just its top card.</source>
      <translation>On déplace soit une colonne entière, soit sa seule carte du dessus.</translation>
    </message>
    <message>
      <source>An empty column takes anything that can move.</source>
      <translation>Une colonne vide accepte tout ce qui peut bouger.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with any cards that move with it.</source>
      <translation>Une colonne vide n'accepte qu'un roi, avec les cartes qui l'accompagnent.</translation>
    </message>
    <message>
      <source>An empty column takes only a card one rank below the base, with any cards that move with it.</source>
      <translation>Une colonne vide n'accepte qu'une carte juste en dessous de la base, avec celles qui l'accompagnent.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Une colonne vide reste vide.</translation>
    </message>
    <message>
      <source>No card can be moved to an empty fan.</source>
      <translation>Aucune carte ne peut aller sur un éventail vide.</translation>
    </message>
    <message>
      <source>One card starts a foundation, and its rank is the base.</source>
      <translation>Une carte commence une fondation, et sa valeur est la base.</translation>
    </message>
    <message>
      <source>The rank of the card at the bottom of column 1 is the base. The other three cards of that rank start foundations.</source>
      <translation>La valeur de la carte au fond de la colonne 1 est la base. Les trois autres cartes de cette valeur commencent des fondations.</translation>
    </message>
    <message>
      <source>The kings are moved to the bottom of their columns.</source>
      <translation>Les rois sont placés au fond de leur colonne.</translation>
    </message>
    <message>
      <source>The aces are then taken away, and leave four gaps.</source>
      <translation>Les as sont ensuite retirés, et laissent quatre trous.</translation>
    </message>
    <message>
      <source>The aces start the foundations.</source>
      <translation>Les as commencent les fondations.</translation>
    </message>
    <message>
      <source>One card starts the discard pile.</source>
      <translation>Une carte commence la défausse.</translation>
    </message>
    <message numerus="yes">
      <source>The game is played with %n pack(s) of 52 cards.</source>
      <translation>
        <numerusform>On joue avec %n jeu de 52 cartes.</numerusform>
        <numerusform>On joue avec %n jeux de 52 cartes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of the cards (is/are) face down.</source>
      <translation>
        <numerusform>%n de ces cartes est cachée.</numerusform>
        <numerusform>%n de ces cartes sont cachées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) (is/are) dealt to the cells.</source>
      <translation>
        <numerusform>%n carte est placée dans les cellules.</numerusform>
        <numerusform>%n cartes sont placées dans les cellules.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The reserve holds %n card(s).</source>
      <translation>
        <numerusform>La réserve contient %n carte.</numerusform>
        <numerusform>La réserve contient %n cartes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The stock holds the other %n card(s).</source>
      <translation>
        <numerusform>La pioche contient %n carte restante.</numerusform>
        <numerusform>La pioche contient les %n cartes restantes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>One card is dealt to each of %n place(s).</source>
      <translation>
        <numerusform>Une carte est posée sur %n place.</numerusform>
        <numerusform>Une carte est posée sur chacune des %n places.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans of %n card(s) each.</source>
      <translation>
        <numerusform>Il y a {piles} éventails de %n carte chacun.</numerusform>
        <numerusform>Il y a {piles} éventails de %n cartes chacun.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns of %n card(s) each.</source>
      <translation>
        <numerusform>Il y a {piles} colonnes de %n carte chacune.</numerusform>
        <numerusform>Il y a {piles} colonnes de %n cartes chacune.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans, with %n card(s) in all.</source>
      <translation>
        <numerusform>Il y a {piles} éventails, avec %n carte en tout.</numerusform>
        <numerusform>Il y a {piles} éventails, avec %n cartes en tout.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns, with %n card(s) in all.</source>
      <translation>
        <numerusform>Il y a {piles} colonnes, avec %n carte en tout.</numerusform>
        <numerusform>Il y a {piles} colonnes, avec %n cartes en tout.</numerusform>
      </translation>
    </message>
    <message>
      <source>Clear away all the cards that were laid out.</source>
      <translation>Retirez toutes les cartes étalées.</translation>
    </message>
    <message>
      <source>A card goes on the discard pile if it is one rank above or below the card there, in any suit.</source>
      <translation>Une carte va sur la défausse si sa valeur est juste au-dessus ou au-dessous de celle qui s'y trouve, quelle que soit la couleur.</translation>
    </message>
    <message>
      <source>King and ace are not neighbours.</source>
      <translation>Le roi et l'as ne se suivent pas.</translation>
    </message>
    <message>
      <source>King and ace are neighbours.</source>
      <translation>Le roi et l'as se suivent.</translation>
    </message>
    <message>
      <source>Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.</source>
      <translation>Deux cartes partent ensemble si leur somme fait 13. L'as vaut 1, le valet 11 et la dame 12.</translation>
    </message>
    <message>
      <source>A king leaves alone.</source>
      <translation>Un roi part seul.</translation>
    </message>
    <message>
      <source>Discard every card but the aces, and leave one ace in each column.</source>
      <translation>Défaussez toutes les cartes sauf les as, et laissez un as dans chaque colonne.</translation>
    </message>
    <message>
      <source>A top card is discarded if another column shows a higher card of the same suit. Aces are the highest.</source>
      <translation>Une carte du dessus se défausse si une autre colonne en montre une plus forte de la même couleur. Les as sont les plus forts.</translation>
    </message>
    <message>
      <source>Move every card to the foundations.</source>
      <translation>Montez toutes les cartes sur les fondations.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>Chaque fondation monte dans une seule couleur, de l'as au roi.</translation>
    </message>
    <message>
      <source>An ace goes to a foundation as soon as it is dealt.</source>
      <translation>Un as monte sur une fondation dès qu'il est distribué.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit from the base, and an ace follows a king.</source>
      <translation>Chaque fondation monte dans une seule couleur à partir de la base, et l'as suit le roi.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit until it shows its hour: a jack at 11 and a queen at 12. An ace follows a king.</source>
      <translation>Chaque fondation monte dans une seule couleur jusqu'à marquer son heure : un valet à 11 et une dame à 12. L'as suit le roi.</translation>
    </message>
    <message>
      <source>Put each suit in order in a column, from king down to ace.</source>
      <translation>Rangez chaque couleur dans une colonne, du roi à l'as.</translation>
    </message>
    <message>
      <source>A run of one suit from king down to ace leaves the table by itself.</source>
      <translation>Une suite d'une seule couleur, du roi à l'as, quitte la table d'elle-même.</translation>
    </message>
    <message>
      <source>A place that starts with the right rank is built up in its suit, three ranks at a time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.</source>
      <translation>Une place qui commence par la bonne valeur monte dans sa couleur, de trois en trois : 4, 7, 10, roi ; ou 3, 6, 9, dame ; ou 2, 5, 8, valet.</translation>
    </message>
    <message>
      <source>An empty place takes a four in the top row, a three in the second and a two in the third.</source>
      <translation>Une place vide accepte un quatre dans la rangée du haut, un trois dans la deuxième et un deux dans la troisième.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when empty, and then any card.</source>
      <translation>Une place de la rangée du bas n'accepte une carte que si elle est vide, mais alors n'importe laquelle.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each place of the bottom row.</source>
      <translation>Un clic sur la pioche distribue une carte sur chaque place de la rangée du bas.</translation>
    </message>
    <message>
      <source>While the stock lasts, it fills an emptied place of the bottom row at once.</source>
      <translation>Tant qu'elle dure, la pioche remplit aussitôt toute place vidée de la rangée du bas.</translation>
    </message>
    <message>
      <source>Build every place of the top three rows up to a picture, and discard the aces.</source>
      <translation>Montez chaque place des trois rangées du haut jusqu'à une figure, et défaussez les as.</translation>
    </message>
    <message>
      <source>An ace goes to the discard pile.</source>
      <translation>Un as va sur la défausse.</translation>
    </message>
    <message>
      <source>A gap takes the card that is one rank above its left neighbour, in that suit.</source>
      <translation>Un trou accepte la carte juste au-dessus de sa voisine de gauche, dans la même couleur.</translation>
    </message>
    <message>
      <source>A gap at the start of a row takes any two.</source>
      <translation>Un trou en début de rangée accepte n'importe quel deux.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>Un trou qui suit un roi ou un autre trou n'accepte rien.</translation>
    </message>
    <message>
      <source>A redeal shuffles the cards that are not settled and deals them again, with a gap after the settled cards of each row.</source>
      <translation>Une redistribution bat les cartes non rangées et les étale de nouveau, avec un trou après les cartes rangées de chaque ligne.</translation>
    </message>
    <message>
      <source>Arrange each row in one suit, from the two up to the king.</source>
      <translation>Ordonnez chaque rangée dans une seule couleur, du deux au roi.</translation>
    </message>
    <message>
      <source>A two at the start of a row is settled, and so are the cards that follow it in order.</source>
      <translation>Un deux en début de ligne est rangé, tout comme les cartes qui le suivent dans l'ordre.</translation>
    </message>
    <message numerus="yes">
      <source>Each of the %n cell(s) holds one card, which can go to a column or a foundation.</source>
      <translation>
        <numerusform>%n cellule reçoit une carte, qui peut aller sur une colonne ou une fondation.</numerusform>
        <numerusform>Chacune des %n cellules reçoit une carte, qui peut aller sur une colonne ou une fondation.</numerusform>
      </translation>
    </message>
    <message>
      <source>A card is in play once no card covers it.</source>
      <translation>Une carte est jouable dès qu'aucune autre ne la couvre.</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered.</source>
      <translation>Une carte cachée se retourne dès qu'elle est dégagée.</translation>
    </message>
    <message>
      <source>A foundation card can come back to a column.</source>
      <translation>Une carte peut redescendre d'une fondation sur une colonne.</translation>
    </message>
    <message>
      <source>A click on the stock redeals, as often as you like.</source>
      <translation>Un clic sur la pioche redistribue, autant de fois que vous voulez.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock redeals, at most %n time(s).</source>
      <translation>
        <numerusform>Un clic sur la pioche redistribue, %n fois au plus.</numerusform>
        <numerusform>Un clic sur la pioche redistribue, %n fois au plus.</numerusform>
      </translation>
    </message>
    <message>
      <source>A redeal shuffles all cards but those on the foundations, and deals fans of three.</source>
      <translation>Une redistribution bat toutes les cartes sauf celles des fondations, et forme des éventails de trois.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It stacks the columns with the first on top, and lays the cards out again in fours, in the order in which they lie.</source>
      <translation>Une redistribution ne bat pas les cartes. Elle empile les colonnes, la première dessus, et étale de nouveau les cartes par quatre, dans l'ordre où elles sont.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It picks up each column from its top card down, starting with column 1, and deals the cards in that order and in the opening pattern.</source>
      <translation>Une redistribution ne bat pas les cartes. Elle ramasse chaque colonne depuis sa carte du dessus, en commençant par la colonne 1, et distribue les cartes dans cet ordre selon la disposition de départ.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock turns %n card(s) onto the waste.</source>
      <translation>
        <numerusform>Un clic sur la pioche retourne %n carte sur le talon.</numerusform>
        <numerusform>Un clic sur la pioche retourne %n cartes sur le talon.</numerusform>
      </translation>
    </message>
    <message>
      <source>The top card of the waste can be played.</source>
      <translation>La carte du dessus du talon est jouable.</translation>
    </message>
    <message>
      <source>You go through the stock only once.</source>
      <translation>On ne parcourt la pioche qu'une fois.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the empty stock turns the waste over, for %n pass(es) in all.</source>
      <translation>
        <numerusform>Un clic sur la pioche vide retourne le talon, pour %n passage en tout.</numerusform>
        <numerusform>Un clic sur la pioche vide retourne le talon, pour %n passages en tout.</numerusform>
      </translation>
    </message>
    <message>
      <source>A click on the empty stock turns the waste over, as often as you like.</source>
      <translation>Un clic sur la pioche vide retourne le talon, autant de fois que vous voulez.</translation>
    </message>
    <message>
      <source>The top card of the stock shows, and can be played.</source>
      <translation>La carte du dessus de la pioche est visible et jouable.</translation>
    </message>
    <message>
      <source>A click on the stock turns one card onto the discard pile, in a single pass.</source>
      <translation>Un clic sur la pioche retourne une carte sur la défausse, en un seul passage.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each column, while cards last.</source>
      <translation>Un clic sur la pioche distribue une carte sur chaque colonne, tant qu'il en reste.</translation>
    </message>
    <message>
      <source>Before a row is dealt, every column must hold a card, unless too few cards are left.</source>
      <translation>Pour distribuer une rangée, il faut une carte dans chaque colonne, sauf s'il en reste trop peu.</translation>
    </message>
    <message>
      <source>While the reserve lasts, it fills an emptied column at once.</source>
      <translation>Tant qu'elle dure, la réserve remplit aussitôt toute colonne vidée.</translation>
    </message>
    <message>
      <source>The top card of the reserve can be played.</source>
      <translation>La carte du dessus de la réserve est jouable.</translation>
    </message>
    <message>
      <source>While the stock lasts, an emptied fan takes three cards from it at once.</source>
      <translation>Tant que dure la pioche, un éventail vidé en reçoit aussitôt trois cartes.</translation>
    </message>
  </context>
  <context>
    <name>Saves</name>
    <message>
      <source>No game could be read from it.</source>
      <translation>Aucune partie n'a pu y être lue.</translation>
    </message>
    <message>
      <source>The game has been recovered up to move {number}.</source>
      <translation>La partie a été récupérée jusqu'au coup {number}.</translation>
    </message>
  </context>
  <context>
    <name>SeenStock</name>
    <message>
      <source>Seen Stock</source>
      <extracomment>The title of a narrow panel: the cards of the stock that the player has seen. Keep it short.</extracomment>
      <translation>Pioche connue</translation>
    </message>
    <message>
      <source>Up this pass</source>
      <extracomment>Marks the cards that the rest of this pass through the stock will turn up. Keep it short.</extracomment>
      <translation>À ce passage</translation>
    </message>
    <message>
      <source>Up next pass</source>
      <extracomment>Marks the cards that the next pass through the stock will turn up. Keep it short.</extracomment>
      <translation>Au passage suivant</translation>
    </message>
    <message>
      <source>Not yet seen</source>
      <translation>Pas encore vue</translation>
    </message>
    <message>
      <source>In the waste</source>
      <translation>Dans le talon</translation>
    </message>
  </context>
  <context>
    <name>SeenStockPanel</name>
    <message>
      <source>On top now</source>
      <extracomment>These three are the key to the marks on the seen stock's cards. Keep them short.</extracomment>
      <translation>Sur le dessus</translation>
    </message>
  </context>
  <context>
    <name>SeenStockSwitch</name>
    <message>
      <source>The seen stock is open. Tab leads to its cards.</source>
      <translation>La pioche connue est affichée. Tab mène à ses cartes.</translation>
    </message>
    <message>
      <source>The seen stock shows only in games with a waste.</source>
      <translation>La pioche connue ne s'affiche que dans les jeux qui ont un talon.</translation>
    </message>
  </context>
  <context>
    <name>SelectDealDialog</name>
    <message>
      <source>Up to 20 digits. The first million numbers give Microsoft's deals.</source>
      <translation>Jusqu'à 20 chiffres. Le premier million de numéros correspond aux donnes de Microsoft.</translation>
    </message>
    <message>
      <source>Up to 20 digits. A number always gives the same deal, as in PySolFC.</source>
      <translation>Jusqu'à 20 chiffres. Un numéro correspond toujours à la même donne, comme dans PySolFC.</translation>
    </message>
    <message>
      <source>Select Deal Number</source>
      <translation>Choisir un numéro de donne</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Numéro de donne :</translation>
    </message>
  </context>
  <context>
    <name>Settings</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Tout ce qui y était lisible a été conservé.</translation>
    </message>
    <message>
      <source>access failed</source>
      <translation>échec de l'accès</translation>
    </message>
  </context>
  <context>
    <name>Slices</name>
    <message>
      <source>Going through your past games...</source>
      <translation>Lecture de vos anciennes parties...</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
  </context>
  <context>
    <name>Spoken table</name>
    <message>
      <source>{label}: {content}</source>
      <extracomment>A pile, then what is in it.</extracomment>
      <translation>{label} : {content}</translation>
    </message>
    <message numerus="yes">
      <source>%n face down</source>
      <extracomment>The number of face-down cards in a pile.</extracomment>
      <translation>
        <numerusform>%n carte cachée</numerusform>
        <numerusform>%n cartes cachées</numerusform>
      </translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}, vide</translation>
    </message>
    <message>
      <source>settled</source>
      <extracomment>Follows "place 7": its cards are where they must be for a win.</extracomment>
      <translation>rangée</translation>
    </message>
    <message>
      <source>covered</source>
      <extracomment>Follows "place 7": that place of a pyramid has other cards on it.</extracomment>
      <translation>couverte</translation>
    </message>
    <message>
      <source>Under it: {cards}</source>
      <extracomment>"It" is the card that was just named. {cards} is a list of cards.</extracomment>
      <translation>En dessous : {cards}</translation>
    </message>
    <message>
      <source>Finished suits: {count}</source>
      <extracomment>Spoken in Spider: the suits that have left the table, as a number.</extracomment>
      <translation>Couleurs complètes : {count}</translation>
    </message>
    <message>
      <source>The foundations are empty</source>
      <translation>Les fondations sont vides</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>Fondations : {cards}</translation>
    </message>
    <message>
      <source>With the arrows, from {pile}</source>
      <extracomment>In place of the keys of a move that cannot be typed. {pile} is such as "column 3".</extracomment>
      <translation>Avec les flèches, depuis {pile:le}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>Aucun coup n'est permis</translation>
    </message>
    <message>
      <source>takes nothing</source>
      <extracomment>Follows "place 7, empty".</extracomment>
      <translation>n'accepte rien</translation>
    </message>
    <message>
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>commence par {rank:le}</translation>
    </message>
    <message>
      <source>takes the {card} from {pile}</source>
      <extracomment>Follows "place 7, empty". {pile} is where that card lies now. {card} is such as "five of clubs".</extracomment>
      <translation>attend {card:le} {pile:de}</translation>
    </message>
    <message>
      <source>takes any {rank}</source>
      <extracomment>Follows "column 3, empty". {rank} is such as "queen".</extracomment>
      <translation>attend {rank:le} de n'importe quelle couleur</translation>
    </message>
    <message>
      <source>gap</source>
      <extracomment>An empty place, in a list of the cards of a row.</extracomment>
      <translation>trou</translation>
    </message>
    <message>
      <source>settled up to the {card}</source>
      <extracomment>The start of a row, which is in order from the two to {card}.</extracomment>
      <translation>cartes rangées jusqu'{card:au}</translation>
    </message>
    <message>
      <source>Places {first} to {last}</source>
      <extracomment>A row of numbered places.</extracomment>
      <translation>Places {first} à {last}</translation>
    </message>
  </context>
  <context>
    <name>Statistics</name>
    <message>
      <source>Played</source>
      <extracomment>Numbers of games.</extracomment>
      <translation>Jouées</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gagnées</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Gagnées sans aide</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taux de victoire</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Série en cours</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Meilleure série</translation>
    </message>
    <message>
      <source>Worst streak</source>
      <translation>Pire série</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Meilleur temps</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Minimum de coups</translation>
    </message>
    <message>
      <source>Accuracy in reviews</source>
      <translation>Précision en analyse</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <extracomment>The accuracy as an earlier version measured it. It cannot be compared with today's.</extracomment>
      <translation>Précision dans la version 1.1</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Total Vegas</translation>
    </message>
    <message>
      <source>{score} after hole {hole}</source>
      <extracomment>Golf: the score of a round so far.</extracomment>
      <translation>{score} après le trou {hole}</translation>
    </message>
    <message>
      <source>Latest round</source>
      <translation>Dernier parcours</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Meilleur parcours</translation>
    </message>
    <message numerus="yes">
      <source>%n won</source>
      <extracomment>Games won in a row.</extracomment>
      <translation>
        <numerusform>%n victoire</numerusform>
        <numerusform>%n victoires</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n lost</source>
      <extracomment>Games lost in a row.</extracomment>
      <translation>
        <numerusform>%n défaite</numerusform>
        <numerusform>%n défaites</numerusform>
      </translation>
    </message>
    <message>
      <source>High score</source>
      <translation>Meilleur score</translation>
    </message>
    <message>
      <source>Best score (lowest)</source>
      <translation>Meilleur score (le plus bas)</translation>
    </message>
    <message>
      <source>Vegas high score</source>
      <translation>Meilleur score Vegas</translation>
    </message>
    <message>
      <source>Sum of all Vegas games</source>
      <translation>Somme des parties Vegas</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Tous les jeux</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <extracomment>These four say whether a habit costs the player less than it did.</extracomment>
      <translation>Trop tôt pour le dire</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Pas de changement net</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>En progrès</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>En recul</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A rule of thumb for good play.</extracomment>
      <translation>Principe</translation>
    </message>
    <message>
      <source>Times broken</source>
      <extracomment>How often the player broke a habit.</extracomment>
      <translation>Entorses</translation>
    </message>
    <message>
      <source>Cost per game</source>
      <translation>Coût par partie</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Tendance</translation>
    </message>
    <message>
      <source>Review a game to learn which habits cost you most.</source>
      <translation>Analysez une partie pour savoir quelles entorses aux principes vous coûtent le plus.</translation>
    </message>
    <message>
      <source>No mistake in your reviewed games broke a habit.</source>
      <translation>Aucune erreur de vos parties analysées n'a enfreint de principe.</translation>
    </message>
    <message>
      <source>Reviewed games: {count}. The cost is in points of your chance of winning. A trend needs {least} reviewed games.</source>
      <translation>Parties analysées : {count}. Le coût est en points de vos chances de gagner. Il faut {least} parties analysées pour dégager une tendance.</translation>
    </message>
  </context>
  <context>
    <name>StatisticsDialog</name>
    <message>
      <source>Figure</source>
      <extracomment>A column: what is counted.</extracomment>
      <translation>Statistique</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <source>Your win rate is charted here once you have played two games.</source>
      <translation>La courbe de votre taux de victoire s'affichera ici après deux parties.</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>Évolution du taux de victoire</translation>
    </message>
    <message>
      <source>Review a game to learn how accurately you played it. Each reviewed game is charted here.</source>
      <translation>Analysez une partie pour connaître la précision de votre jeu. Chaque partie analysée figure sur cette courbe.</translation>
    </message>
    <message>
      <source>Accuracy of your reviewed games</source>
      <translation>Précision de vos parties analysées</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <translation>Précision dans la version 1.1</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Lecture...</translation>
    </message>
    <message>
      <source>Games: {count}</source>
      <translation>Parties : {count}</translation>
    </message>
    <message>
      <source>This game cannot be replayed: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Impossible de rejouer cette partie : {reason}</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Exporter en CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Remettre à zéro</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}, under all its rules? A running total or scorecard starts afresh too. This cannot be undone.

Your past games, your secret words and the Hall of Fame are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Remettre à zéro les statistiques du jeu {game}, pour toutes ses règles ? Le total cumulé ou la carte de score repartira aussi de zéro. Cette action est irréversible.

Vos anciennes parties, vos mots secrets et le palmarès sont conservés.</translation>
    </message>
    <message>
      <source>Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its cost and its winnings.

Your other statistics are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Remettre à zéro le total Vegas du jeu {game} ? Une donne encore en cours garde sa mise et ses gains.

Vos autres statistiques sont conservées.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiques</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Jeu :</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>&amp;Règles :</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Règles</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>Ré&amp;sumé</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
      <translation>Effacer le total &amp;Vegas...</translation>
    </message>
    <message>
      <source>Set the running total to nothing, and keep the other statistics</source>
      <translation>Remettre à zéro le total cumulé et garder les autres statistiques</translation>
    </message>
    <message>
      <source>Rese&amp;t Statistics...</source>
      <translation>Remettre à &amp;zéro...</translation>
    </message>
    <message>
      <source>Start this game's statistics afresh</source>
      <translation>Remettre à zéro les statistiques de ce jeu</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;Historique</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Anciennes parties</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Analyser...</translation>
    </message>
    <message>
      <source>Step through this game move by move</source>
      <translation>Revoir cette partie coup par coup</translation>
    </message>
    <message>
      <source>&amp;Play Deal Again</source>
      <translation>Rejouer la &amp;donne</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Exporter en CSV...</translation>
    </message>
    <message>
      <source>Save the games listed here for a spreadsheet</source>
      <translation>Enregistrer les parties de cette liste pour un tableur</translation>
    </message>
    <message>
      <source>&amp;Accuracy</source>
      <translation>&amp;Précision</translation>
    </message>
    <message>
      <source>Ha&amp;bits</source>
      <translation>Prin&amp;cipes</translation>
    </message>
    <message>
      <source>Habits that your mistakes broke</source>
      <translation>Principes enfreints par vos erreurs</translation>
    </message>
    <message>
      <source>Show an E&amp;xample</source>
      <extracomment>Opens the help page of the chosen habit.</extracomment>
      <translation>Voir un e&amp;xemple</translation>
    </message>
    <message>
      <source>A&amp;ll Games</source>
      <translation>&amp;Tous les jeux</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Tous les jeux</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Winnable: don't know</source>
      <translation>Gagnable : incertain</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>Score : {score}</translation>
    </message>
    <message>
      <source>Time: {time}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Temps : {time}</translation>
    </message>
    <message>
      <source>Moves: {count}</source>
      <translation>Coups : {count}</translation>
    </message>
    <message>
      <source>Since launch: {wins} won, {losses} lost</source>
      <extracomment>The games since the program was started. Keep it short; "won: 3" will do.</extracomment>
      <translation>Session : {wins} gagn., {losses} perd.</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Partie terminée</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Entraînement</translation>
    </message>
    <message>
      <source>Mystery deal {number}</source>
      <translation>Donne mystère {number}</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>The game on the table is a deal with a task.</extracomment>
      <translation>Objectif</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Donne du jour</translation>
    </message>
    <message>
      <source>Move from:</source>
      <extracomment>The prompts of a typed move. A pile's key follows each.</extracomment>
      <translation>Depuis :</translation>
    </message>
    <message>
      <source>Move to:</source>
      <translation>Vers :</translation>
    </message>
    <message>
      <source>This deal: {score}   Vegas total: {total}</source>
      <extracomment>Both are sums of money. Keep it short.</extracomment>
      <translation>Donne : {score}   Total Vegas : {total}</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>You win the Daily Deal!</source>
      <translation>Donne du jour gagnée !</translation>
    </message>
    <message numerus="yes">
      <source>%n new award(s)!</source>
      <translation>
        <numerusform>%n nouvelle récompense !</numerusform>
        <numerusform>%n nouvelles récompenses !</numerusform>
      </translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Objectif atteint !</translation>
    </message>
    <message>
      <source>The task was: {task}</source>
      <extracomment>Under "Goal met!". {task} is one or two sentences, such as "Win the game."</extracomment>
      <translation>L'objectif était : {task}</translation>
    </message>
    <message>
      <source>The goal was not met: {task}</source>
      <extracomment>{task} is one or two sentences, such as "Win the game. Use at most 90 moves."</extracomment>
      <translation>L'objectif n'a pas été atteint : {task}</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which a challenge was won.</extracomment>
      <translation>Jours de suite</translation>
    </message>
    <message>
      <source>Next &amp;Challenge</source>
      <translation>&amp;Défi suivant</translation>
    </message>
    <message>
      <source>Every challenge of the day is done!</source>
      <translation>Tous les défis du jour sont relevés !</translation>
    </message>
    <message>
      <source>Next: {goal}, in {game}.</source>
      <extracomment>Such as "Next: Easy Goal, in Yukon." {game} is such as "Klondike".</extracomment>
      <translation>À suivre : {goal} ({game}).</translation>
    </message>
    <message>
      <source>Next: the Daily Puzzle.</source>
      <translation>À suivre : l'exercice du jour.</translation>
    </message>
    <message>
      <source>Next: the Daily Deal of {game}.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>À suivre : la donne du jour ({game}).</translation>
    </message>
    <message>
      <source>Next is deal {number} of {count} of the mystery.</source>
      <translation>Place à la donne {number} sur {count} du mystère.</translation>
    </message>
    <message>
      <source>Next &amp;Deal</source>
      <translation>&amp;Donne suivante</translation>
    </message>
    <message>
      <source>The mystery is solved: the month's word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Le mystère est résolu : le mot du mois est {word}.</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Nouvelle &amp;donne</translation>
    </message>
    <message>
      <source>It does not count as your win.</source>
      <translation>Cette victoire ne compte pas pour vous.</translation>
    </message>
    <message>
      <source>Practice gives no result and no secret word.</source>
      <translation>L'entraînement ne donne ni résultat ni mot secret.</translation>
    </message>
    <message>
      <source>The score includes a time bonus of {bonus}.</source>
      <translation>Le score comprend un bonus de temps de {bonus}.</translation>
    </message>
    <message>
      <source>Your secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Votre mot secret est {word}.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Temps</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Coups</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Cette donne</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Total Vegas</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Cartes sorties : {done} sur {needed}.</translation>
    </message>
    <message>
      <source>Cards in place: {done} of {needed}.</source>
      <translation>Cartes en place : {done} sur {needed}.</translation>
    </message>
    <message>
      <source>Hole {number}: {score}</source>
      <extracomment>As in golf: the score of one deal of a round of the game Golf.</extracomment>
      <translation>Trou {number} : {score}</translation>
    </message>
    <message>
      <source>The coach has finished.</source>
      <translation>Le coach a fini.</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Partie terminée</translation>
    </message>
    <message>
      <source>Solved!</source>
      <extracomment>The headline for a win in practice.</extracomment>
      <translation>Réussi !</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Vous avez gagné !</translation>
    </message>
    <message>
      <source>Your first win at this game!</source>
      <translation>Votre première victoire à ce jeu !</translation>
    </message>
    <message>
      <source>Your best time!</source>
      <translation>Votre meilleur temps !</translation>
    </message>
    <message>
      <source>Your fewest moves!</source>
      <translation>Votre minimum de coups !</translation>
    </message>
    <message>
      <source>Your best score!</source>
      <translation>Votre meilleur score !</translation>
    </message>
    <message>
      <source>Your longest streak!</source>
      <translation>Votre plus longue série !</translation>
    </message>
    <message>
      <source>Your best round!</source>
      <translation>Votre meilleur parcours !</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Victoires de suite</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Taux de victoire</translation>
    </message>
    <message>
      <source>You cleared the hole!</source>
      <translation>Trou réussi !</translation>
    </message>
    <message>
      <source>Next &amp;Hole</source>
      <translation>Trou &amp;suivant</translation>
    </message>
    <message>
      <source>The round stands at {total}, against a par of {par}.</source>
      <extracomment>Golf: {total} is the score so far, and {par} the score to beat.</extracomment>
      <translation>Votre parcours en est à {total}, pour un par de {par}.</translation>
    </message>
    <message>
      <source>New Roun&amp;d</source>
      <translation>&amp;Nouveau parcours</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Le parcours est terminé : {total}, pour un par de {par}.</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Meilleur parcours</translation>
    </message>
    <message>
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label} : {value}</translation>
    </message>
    <message>
      <source>New award: {award}</source>
      <translation>Nouvelle récompense : {award}</translation>
    </message>
  </context>
  <context>
    <name>SummaryDialog</name>
    <message>
      <source>Go on to the next challenge (Y)</source>
      <translation>Passer au défi suivant (Y)</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Continuer à jouer</translation>
    </message>
    <message>
      <source>It proves that you won this deal, and goes on your Report Card.</source>
      <translation>Il prouve que vous avez gagné cette donne et s'inscrit sur votre bulletin.</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The rows and the last column of a golf scorecard.</extracomment>
      <translation>Trou</translation>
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
      <translation>Score</translation>
    </message>
    <message>
      <source>Game Summary</source>
      <translation>Bilan de la partie</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Nouvelle &amp;donne</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options (Y)</source>
      <translation>Distribuer de nouvelles cartes, avec les mêmes options (Y)</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>Re&amp;prendre votre donne</translation>
    </message>
    <message>
      <source>Take up the deal that was set aside</source>
      <translation>Reprendre la donne mise de côté</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>&amp;Rejouer</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Rejouer les mêmes cartes depuis le début</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Analyser</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Revoir cette partie avec le coach</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Leave the table as it is (N)</source>
      <translation>Laisser la table telle quelle (N)</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message>
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Série : {count}</translation>
    </message>
    <message>
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Base : {symbol}</translation>
    </message>
    <message>
      <source>Redeals used: {count}</source>
      <extracomment>Under the stock: how many redeals were made. Keep it short.</extracomment>
      <translation>Redistribué : {count} fois</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>Redistributions : {count}</translation>
    </message>
    <message>
      <source>Pass {number} of {limit}</source>
      <translation>Passage {number}/{limit}</translation>
    </message>
    <message>
      <source>Pass {number}</source>
      <extracomment>Under the stock: which time through it this is. Keep it short.</extracomment>
      <translation>Passage {number}</translation>
    </message>
    <message>
      <source>Rows left: {count}</source>
      <extracomment>The rows of cards that can still be dealt. Keep it short.</extracomment>
      <translation>Rangées : {count}</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The headings of a golf scorecard. They have room for about six letters.</extracomment>
      <translation>Trou</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Table de jeu</translation>
    </message>
    <message>
      <source>Easy deal</source>
      <extracomment>The grade of the deal, in a corner of the table.</extracomment>
      <translation>Donne facile</translation>
    </message>
    <message>
      <source>Medium deal</source>
      <translation>Donne moyenne</translation>
    </message>
    <message>
      <source>Hard deal</source>
      <translation>Donne difficile</translation>
    </message>
  </context>
  <context>
    <name>Table colours</name>
    <message>
      <source>Baize green</source>
      <translation>Vert billard</translation>
    </message>
    <message>
      <source>Midnight blue</source>
      <translation>Bleu nuit</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Bordeaux</translation>
    </message>
    <message>
      <source>Classic green</source>
      <translation>Vert classique</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Bleu canard</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Prune</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Ardoise</translation>
    </message>
    <message>
      <source>Leather</source>
      <translation>Cuir</translation>
    </message>
    <message>
      <source>Oak</source>
      <extracomment>The wood.</extracomment>
      <translation>Chêne</translation>
    </message>
    <message>
      <source>Mahogany</source>
      <translation>Acajou</translation>
    </message>
    <message>
      <source>Black marble</source>
      <translation>Marbre noir</translation>
    </message>
    <message>
      <source>Green marble</source>
      <translation>Marbre vert</translation>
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
      <translation>Cliquez ou appuyez sur une touche pour continuer.</translation>
    </message>
  </context>
  <context>
    <name>Teacher</name>
    <message>
      <source>Start Again</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>End Lesson</source>
      <translation>Quitter la leçon</translation>
    </message>
    <message>
      <source>The lesson goes another way. Undo your move, or start again.</source>
      <translation>La leçon suit un autre chemin. Annulez votre coup ou recommencez.</translation>
    </message>
    <message>
      <source>Well done! {closing} You can play on with these cards.</source>
      <extracomment>{closing} is the lesson's last advice, in whole sentences.</extracomment>
      <translation>Bravo ! {closing} Vous pouvez continuer avec ces cartes.</translation>
    </message>
    <message>
      <source>Step {number} of {count}. {task} (Keys: {keys})</source>
      <extracomment>{keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Étape {number} sur {count}. {task} (Touches : {keys})</translation>
    </message>
    <message>
      <source>Watch the coach play on, as far as the next rule.</source>
      <translation>Regardez le coach jouer jusqu'à la prochaine règle.</translation>
    </message>
  </context>
  <context>
    <name>Tile</name>
    <message>
      <source>Done</source>
      <extracomment>For a screen reader, of a deal, a goal or a puzzle.</extracomment>
      <translation>Réussi</translation>
    </message>
  </context>
  <context>
    <name>TodayDialog</name>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n jour de suite</numerusform>
        <numerusform>%n jours de suite</numerusform>
      </translation>
    </message>
    <message>
      <source>Start a streak</source>
      <translation>Lancez une série</translation>
    </message>
    <message>
      <source>Your best: {best}</source>
      <translation>Votre record : {best}</translation>
    </message>
    <message>
      <source>Daily Puzzle</source>
      <translation>Exercice du jour</translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Mystère du mois</translation>
    </message>
    <message>
      <source>Extra Mystery</source>
      <translation>Mystère bonus</translation>
    </message>
    <message>
      <source>Done: {done} of {count}</source>
      <translation>Réussis : {done} sur {count}</translation>
    </message>
    <message>
      <source>Finish any one to win the day.</source>
      <translation>Un seul défi réussi suffit pour gagner le jour.</translation>
    </message>
    <message>
      <source>{game}: {won} of {count}</source>
      <extracomment>How many of a mystery's deals are won, such as "Golf: 2 of 5". {game} is such as "Klondike".</extracomment>
      <translation>{game} : {won} sur {count}</translation>
    </message>
    <message>
      <source>Still sealed</source>
      <extracomment>Of a mystery's envelope.</extracomment>
      <translation>Encore scellé</translation>
    </message>
    <message>
      <source>&amp;Awards: {earned} of {count}</source>
      <translation>&amp;Récompenses : {earned} sur {count}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Aujourd'hui</translation>
    </message>
    <message>
      <source>Daily Deals</source>
      <translation>Donnes du jour</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Objectifs</translation>
    </message>
    <message>
      <source>Puzzle and Mysteries</source>
      <translation>Exercice et mystères</translation>
    </message>
    <message>
      <source>&amp;Calendar</source>
      <translation>&amp;Calendrier</translation>
    </message>
    <message>
      <source>Every player gets the same challenges, and each can be done. Past days stay open.</source>
      <translation>Les défis sont les mêmes pour tous, et chacun est réalisable. Les jours passés restent ouverts.</translation>
    </message>
    <message>
      <source>&amp;Awards</source>
      <translation>&amp;Récompenses</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Barre d'outils</translation>
    </message>
  </context>
  <context>
    <name>Training</name>
    <message>
      <source>Training goes on from a spare copy.</source>
      <translation>Les exercices reprennent à partir d'une copie de secours.</translation>
    </message>
    <message>
      <source>Training starts afresh.</source>
      <translation>Les exercices repartent de zéro.</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>{rate} on {day}</source>
      <extracomment>A percentage and a date.</extracomment>
      <translation>{rate} le {day}</translation>
    </message>
    <message>
      <source>game {number}</source>
      <extracomment>On a chart's axis: the first game is game 1.</extracomment>
      <translation>partie {number}</translation>
    </message>
  </context>
  <context>
    <name>TutorDialog</name>
    <message>
      <source>Tutor</source>
      <extracomment>The coach that stops the player at a mistake.</extracomment>
      <translation>Tuteur</translation>
    </message>
    <message>
      <source>&amp;Take It Back</source>
      <extracomment>It is the move that the tutor objects to.</extracomment>
      <translation>&amp;Annuler le coup</translation>
    </message>
    <message>
      <source>Show a &amp;Better Move</source>
      <extracomment>It also takes the move back.</extracomment>
      <translation>Voir un &amp;meilleur coup</translation>
    </message>
    <message>
      <source>&amp;Keep My Move</source>
      <extracomment>Play the move in spite of the tutor.</extracomment>
      <translation>&amp;Garder mon coup</translation>
    </message>
  </context>
  <context>
    <name>TutorSwitch</name>
    <message>
      <source>The tutor is thinking...</source>
      <translation>Le tuteur réfléchit...</translation>
    </message>
    <message>
      <source>The tutor is on. It speaks only at a mistake.</source>
      <translation>Le tuteur est activé. Il n'intervient qu'en cas d'erreur.</translation>
    </message>
    <message>
      <source>A better line: {moves}.</source>
      <extracomment>{moves} is a list, such as "Draw; five of clubs to column 3".</extracomment>
      <translation>Une meilleure ligne : {moves}.</translation>
    </message>
    <message>
      <source>Your move has been taken back. {why}</source>
      <extracomment>{why} is a sentence or two on what was wrong with the move.</extracomment>
      <translation>Votre coup a été annulé. {why}</translation>
    </message>
    <message>
      <source>The tutor could not judge that move.</source>
      <translation>Le tuteur n'a pas pu juger ce coup.</translation>
    </message>
  </context>
  <context>
    <name>Why</name>
    <message>
      <source>You passed up a tempting move: {move}.</source>
      <extracomment>Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.</extracomment>
      <translation>Vous avez résisté à un coup tentant : {move}.</translation>
    </message>
    <message>
      <source>The rest of the stock can be seen first, at no cost.</source>
      <translation>Vous pouvez d'abord voir le reste de la pioche, sans rien perdre.</translation>
    </message>
    <message>
      <source>Playing the {card} can wait until more cards have shown.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} peut attendre que d'autres cartes soient sorties.</translation>
    </message>
    <message>
      <source>The {card} covers the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:le} recouvre {other:le} {pile:sur}.</translation>
    </message>
    <message>
      <source>The {card} is of more use in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} est plus utile {pile:sur}.</translation>
    </message>
    <message>
      <source>That plays the {card} before the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>C'est jouer {card:le} avant {other:le}.</translation>
    </message>
    <message>
      <source>That plays the {card} too soon.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>C'est jouer {card:le} trop tôt.</translation>
    </message>
    <message>
      <source>That turns the stock at the wrong time.</source>
      <translation>C'est piocher au mauvais moment.</translation>
    </message>
    <message>
      <source>After that, no card can move.</source>
      <translation>Après cela, plus aucune carte ne peut bouger.</translation>
    </message>
    <message>
      <source>The better way joins the {card} to the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>La meilleure ligne réunit {card:le} et {other:le}.</translation>
    </message>
    <message>
      <source>The {card} is holding up the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} bloque la réserve.</translation>
    </message>
    <message>
      <source>Moving the {card} would free a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Déplacer {card:le} libérerait une cellule.</translation>
    </message>
    <message>
      <source>The {card} lies on a hidden card in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} recouvre une carte cachée {pile:de}.</translation>
    </message>
    <message>
      <source>The {card} lies over the {other}, which its foundation needs next.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} recouvre {other:le}, que sa fondation attend.</translation>
    </message>
    <message>
      <source>Moving the {card} would make room for a reserve card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Déplacer {card:le} ferait de la place pour une carte de la réserve.</translation>
    </message>
    <message>
      <source>Moving the {card} would empty {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Déplacer {card:le} viderait {pile:le}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to the foundation.</source>
      <extracomment>"Otherwise" is: without the weaker move, which the sentence before has described. {card} is such as "five of clubs".</extracomment>
      <translation>Sans cela, {card:le} pourrait monter sur la fondation.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Sans cela, vous pourriez jouer {card:le}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go on the {other}.</source>
      <extracomment>{other} is the card on which it would be built. {card} is such as "five of clubs".</extracomment>
      <translation>Sans cela, {card:le} pourrait aller sur {other:le}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Sans cela, {card:le} pourrait aller {pile:sur}.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La meilleure ligne permet de piocher {card:le} pour la fondation.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>La meilleure ligne permet de piocher {card:le} pour {pile:le}.</translation>
    </message>
    <message>
      <source>The better way reaches the {card} in the stock.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La meilleure ligne atteint {card:le} dans la pioche.</translation>
    </message>
    <message>
      <source>The better way completes a suit.</source>
      <extracomment>"The better way" is the line of play that the coach prefers.</extracomment>
      <translation>La meilleure ligne complète une couleur.</translation>
    </message>
    <message>
      <source>The better way gets the {card} off the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La meilleure ligne fait sortir {card:le} de la réserve.</translation>
    </message>
    <message>
      <source>The better way turns up a hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>La meilleure ligne retourne une carte cachée {pile:de}.</translation>
    </message>
    <message>
      <source>The better way brings the {card} to its final place.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La meilleure ligne amène {card:le} à sa place définitive.</translation>
    </message>
    <message>
      <source>The better way digs the {card} out of {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>La meilleure ligne dégage {card:le} {pile:de}.</translation>
    </message>
    <message>
      <source>The better way empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>La meilleure ligne vide {pile:le}.</translation>
    </message>
    <message>
      <source>After that, the {card} can never reach the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Après cela, {card:le} ne pourra jamais atteindre la fondation.</translation>
    </message>
    <message>
      <source>After that, the {card} can never be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Après cela, vous ne pourrez jamais jouer {card:le}.</translation>
    </message>
    <message>
      <source>In a column, the {card} would be a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Dans une colonne, {card:le} pourrait accueillir {other:le}.</translation>
    </message>
    <message>
      <source>That gives up the {card}, the only place for the {other}.</source>
      <extracomment>"That" is the weaker move. {other} could be built on {card}.</extracomment>
      <translation>Cela sacrifie {card:le}, seule place pour {other:le}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} ne pourra plus accueillir {other:le}.</translation>
    </message>
    <message>
      <source>The new row covers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>La nouvelle rangée recouvre {card:le}.</translation>
    </message>
    <message>
      <source>That draws past the {card}, and more draws will not bring it back.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela laisse passer {card:le}, qui ne reviendra pas en piochant davantage.</translation>
    </message>
    <message>
      <source>Taking the {card} changes the draws, so that the {other} no longer shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top of the waste. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Prendre {card:le} décale le tirage, et {other:le} n'apparaît plus.</translation>
    </message>
    <message>
      <source>Taking the {card} now makes the later draws skip the {other}.</source>
      <extracomment>With three cards to a draw. The better line plays other cards first. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Si vous prenez {card:le} maintenant, les tirages suivants sauteront {other:le}.</translation>
    </message>
    <message>
      <source>With the {card} on it, the {other} heads a run that is too long to move.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Avec {card:le} en plus, {other:le} est en tête d'une suite trop longue pour être déplacée.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:le} bloque {other:le} {pile:sur}.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}, as mixed suits cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:le} bloque {other:le} {pile:sur}, car des couleurs mêlées ne bougent pas ensemble.</translation>
    </message>
    <message>
      <source>That uses up the {card}, a partner for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Cela utilise {card:le}, qui pourrait s'associer {other:au}.</translation>
    </message>
    <message>
      <source>The {card} uses up the {under}, which could take the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} utilise {under:le}, qui pourrait accueillir {other:le}.</translation>
    </message>
    <message>
      <source>Playing the {card} would turn up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Jouer {card:le} retournerait une carte cachée.</translation>
    </message>
    <message>
      <source>Playing the {card} would uncover the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Jouer {card:le} dégagerait {other:le}.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, which its twin deeper in {pile} needs.</source>
      <extracomment>Its twin is the same card of another pack, and could be built on {other}. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} recouvre {other:le}, dont a besoin son double, plus loin dans {pile:le}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from its twin in {source}.</source>
      <extracomment>Its twin is the same card of another pack. {source} is another column. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} prend {pile:sur} la place de son double {source:de}.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which the {other} could use.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:le} occupe {pile:le}, qui pourrait servir {other:au}.</translation>
    </message>
    <message>
      <source>The {card} takes the only place for the {other}, in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card:le} prend la seule place possible pour {other:le}, {pile:sur}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card:le} prend {other:au} sa place {pile:sur}.</translation>
    </message>
    <message>
      <source>The {card} could join the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} pourrait rejoindre {other:le}, de la même couleur.</translation>
    </message>
    <message>
      <source>The {card} lies on more hidden cards than the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} recouvre plus de cartes cachées que {other:le}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} prend une cellule dont {other:le} a besoin.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed to move the {other} with its run.</source>
      <extracomment>In FreeCell, a run can move only through empty cells and columns. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} prend une cellule nécessaire pour déplacer {other:le} avec sa suite.</translation>
    </message>
    <message>
      <source>The {card} fills the last cell, and then no card can move.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} occupe la dernière cellule, et plus aucune carte ne peut alors bouger.</translation>
    </message>
    <message>
      <source>That deals a row before the {card} has been moved.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>C'est distribuer une rangée avant d'avoir déplacé {card:le}.</translation>
    </message>
    <message>
      <source>That draws before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>C'est piocher avant d'avoir joué {card:le}.</translation>
    </message>
    <message>
      <source>That redeals before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>C'est redistribuer avant d'avoir joué {card:le}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} ne pourra plus accueillir une carte qui n'est pas encore sortie.</translation>
    </message>
    <message>
      <source>Moving the {card} empties {pile}, but no king is ready to use it.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Déplacer {card:le} vide {pile:le}, mais aucun roi n'est prêt à s'y placer.</translation>
    </message>
    <message>
      <source>That turns up no card, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela ne retourne aucune carte, alors que déplacer {card:le} en retournerait une.</translation>
    </message>
    <message>
      <source>That takes no card off the reserve, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Cela ne sort aucune carte de la réserve, alors que déplacer {card:le} en sortirait une.</translation>
    </message>
    <message>
      <source>That digs in {source}, but {pile} hides fewer cards and can be emptied sooner.</source>
      <extracomment>{source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Cela creuse {source:le}, mais {pile:le} cache moins de cartes et peut se vider plus vite.</translation>
    </message>
    <message>
      <source>That misses an empty column.</source>
      <translation>Cela manque l'occasion de vider une colonne.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which could take any card.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card:le} occupe {pile:le}, qui pourrait recevoir n'importe quelle carte.</translation>
    </message>
    <message>
      <source>That parts the {card} from the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Cela sépare {card:le} et {other:le}, qui sont de la même couleur.</translation>
    </message>
    <message>
      <source>The {card} lands on the {other}, of another suit, so they cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} se pose sur {other:le}, d'une autre couleur : ces cartes ne pourront pas bouger ensemble.</translation>
    </message>
    <message>
      <source>That misses a longer run of one suit.</source>
      <translation>Cela manque une suite plus longue dans une même couleur.</translation>
    </message>
    <message>
      <source>The {card} buries the {other}, which its foundation needs soon.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} enterre {other:le}, dont la fondation aura bientôt besoin.</translation>
    </message>
    <message>
      <source>The {card} ties up a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} immobilise une cellule.</translation>
    </message>
    <message>
      <source>The {card} fills the last free cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card:le} occupe la dernière cellule libre.</translation>
    </message>
    <message>
      <source>That leaves the {other} buried, though its foundation needs it soon.</source>
      <extracomment>{other} is a second card.</extracomment>
      <translation>Cela ne dégage pas {other:le}, dont la fondation aura pourtant bientôt besoin.</translation>
    </message>
    <message>
      <source>That makes a shorter run than the {card}, which the {other} can follow.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>La série est plus courte qu'avec {card:le}, que {other:le} peut suivre.</translation>
    </message>
    <message>
      <source>That plays the {card} before you have seen the whole stock, though looking is free.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>C'est jouer {card:le} avant d'avoir vu toute la pioche, alors que regarder ne coûte rien.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card:le} recouvre {other:le}, qui pourrait accueillir une carte encore à venir.</translation>
    </message>
  </context>
  <context>
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>Jour</translation>
    </message>
  </context>
  <context>
    <name>_Plaques</name>
    <message>
      <source>Earned</source>
      <extracomment>Of an award.</extracomment>
      <translation>Obtenue</translation>
    </message>
  </context>
  <context>
    <name>_Preview</name>
    <message>
      <source>Reading...</source>
      <translation>Lecture...</translation>
    </message>
  </context>
</TS>
