<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Built with Qt {qt} and Python {python}.</source>
      <translation>Работает на Qt {qt} и Python {python}.</translation>
    </message>
    <message>
      <source>The solver is compiled.</source>
      <translation>Решатель скомпилирован.</translation>
    </message>
    <message>
      <source>The solver is not compiled, so the coach is slower.</source>
      <translation>Решатель не скомпилирован, поэтому тренер думает дольше.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Не удаётся прочитать файл {file} ({reason}).</translation>
    </message>
    <message>
      <source>About SolonQt</source>
      <translation>О программе SolonQt</translation>
    </message>
    <message>
      <source>Solitaire, with keyboard play and an exact solver as your coach. SolonQt is free software, and it never goes online.</source>
      <translation>Пасьянсы с управлением с клавиатуры и точным решателем в роли тренера. SolonQt — свободная программа, и она никогда не выходит в сеть.</translation>
    </message>
    <message>
      <source>The translations were made by a language model, and await native readers. To correct one, follow docs/translating.md in SolonQt's source code.</source>
      <translation>Переводы сделаны языковой моделью и ещё не проверены носителями языка. Как исправить перевод, сказано в файле docs/translating.md в исходном коде SolonQt.</translation>
    </message>
    <message>
      <source>&amp;Licences:</source>
      <translation>&amp;Лицензии:</translation>
    </message>
    <message>
      <source>Licence text</source>
      <translation>Текст лицензии</translation>
    </message>
  </context>
  <context>
    <name>AccessibleTable</name>
    <message>
      <source>Piles</source>
      <translation>Стопки</translation>
    </message>
  </context>
  <context>
    <name>Appearance</name>
    <message>
      <source>The cards are as large as this game allows in this window.</source>
      <translation>В этом окне карты этого пасьянса крупнее не сделать.</translation>
    </message>
    <message>
      <source>The cards are as small as they can be.</source>
      <translation>Мельче карты не сделать.</translation>
    </message>
    <message>
      <source>Card size: {percentage}</source>
      <translation>Размер карт: {percentage}</translation>
    </message>
  </context>
  <context>
    <name>AppearanceDialog</name>
    <message>
      <source>The deck's own</source>
      <extracomment>The back that came with the chosen deck.</extracomment>
      <translation>Из колоды</translation>
    </message>
    <message>
      <source>Your picture</source>
      <translation>Ваша картинка</translation>
    </message>
    <message>
      <source>Choose Any File of the Deck</source>
      <translation>Выберите любой файл колоды</translation>
    </message>
    <message>
      <source>Choose a Picture</source>
      <translation>Выберите картинку</translation>
    </message>
    <message>
      <source>Drawing the cards...</source>
      <translation>Карты рисуются...</translation>
    </message>
    <message>
      <source>Reading the picture...</source>
      <translation>Чтение картинки...</translation>
    </message>
    <message>
      <source>Cards and Table</source>
      <extracomment>The dialog of View, Cards and Table.</extracomment>
      <translation>Карты и стол</translation>
    </message>
    <message>
      <source>&amp;Faces</source>
      <extracomment>A tab: the fronts of the cards.</extracomment>
      <translation>&amp;Карты</translation>
    </message>
    <message>
      <source>Card faces</source>
      <translation>Лицевая сторона карт</translation>
    </message>
    <message>
      <source>&amp;Large print</source>
      <translation>Крупный &amp;шрифт</translation>
    </message>
    <message>
      <source>Big ranks and suits in place of the pips and figures</source>
      <translation>Крупные достоинства и масти вместо обычного рисунка</translation>
    </message>
    <message>
      <source>Four &amp;colours</source>
      <translation>&amp;Четыре цвета</translation>
    </message>
    <message>
      <source>Each suit has its own colour: two warm and two dark</source>
      <translation>У каждой масти свой цвет: два тёплых и два тёмных</translation>
    </message>
    <message>
      <source>&amp;Add a Deck...</source>
      <translation>&amp;Добавить колоду...</translation>
    </message>
    <message>
      <source>A deck of KDE, Aisleriot or PySolFC, or a folder of 52 pictures</source>
      <translation>Колода KDE, Aisleriot или PySolFC либо папка с 52 картинками</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>&amp;Убрать</translation>
    </message>
    <message>
      <source>Take a deck that you added off this list; its files stay</source>
      <translation>Убрать добавленную вами колоду из списка; её файлы останутся</translation>
    </message>
    <message>
      <source>&amp;Backs</source>
      <extracomment>A tab: the backs of the cards.</extracomment>
      <translation>&amp;Рубашки</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Рубашка</translation>
    </message>
    <message>
      <source>Choose a &amp;Picture...</source>
      <translation>&amp;Выбрать картинку...</translation>
    </message>
    <message>
      <source>Put a picture of your own on the backs of the cards</source>
      <translation>Поместить на рубашку карт свою картинку</translation>
    </message>
    <message>
      <source>&amp;Tables</source>
      <extracomment>A tab: what the cards lie on.</extracomment>
      <translation>&amp;Столы</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>Play on a picture of your own</source>
      <translation>Сделать свою картинку фоном стола</translation>
    </message>
    <message>
      <source>&amp;Winning</source>
      <extracomment>A tab: how a win is celebrated.</extracomment>
      <translation>&amp;Победа</translation>
    </message>
    <message>
      <source>Celebration of a win</source>
      <translation>Празднование победы</translation>
    </message>
    <message>
      <source>A win is not celebrated while Animation is Off in the View menu.</source>
      <translation>Пока в меню «Вид» выключена анимация, победа не празднуется.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Образец</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Звук</translation>
    </message>
    <message>
      <source>&amp;Volume:</source>
      <translation>&amp;Громкость:</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Громкость</translation>
    </message>
  </context>
  <context>
    <name>Awards</name>
    <message>
      <source>First Win</source>
      <extracomment>The name of an award, and what earns it. A name may be translated freely.</extracomment>
      <translation>Первая победа</translation>
    </message>
    <message>
      <source>Win a game.</source>
      <translation>Выиграйте партию.</translation>
    </message>
    <message>
      <source>Regular</source>
      <translation>Завсегдатай</translation>
    </message>
    <message>
      <source>Win 50 games.</source>
      <translation>Выиграйте 50 партий.</translation>
    </message>
    <message>
      <source>Veteran</source>
      <translation>Ветеран</translation>
    </message>
    <message>
      <source>Win 500 games.</source>
      <translation>Выиграйте 500 партий.</translation>
    </message>
    <message>
      <source>Hat Trick</source>
      <translation>Хет-трик</translation>
    </message>
    <message>
      <source>Win three deals of one game in a row.</source>
      <translation>Выиграйте три расклада одного пасьянса подряд.</translation>
    </message>
    <message>
      <source>Unstoppable</source>
      <translation>Не остановить</translation>
    </message>
    <message>
      <source>Win ten deals of one game in a row.</source>
      <translation>Выиграйте десять раскладов одного пасьянса подряд.</translation>
    </message>
    <message>
      <source>On Your Own</source>
      <translation>Своим умом</translation>
    </message>
    <message>
      <source>Win without Undo or the coach.</source>
      <translation>Выиграйте без отмены ходов и без тренера.</translation>
    </message>
    <message>
      <source>Second Wind</source>
      <translation>Реванш</translation>
    </message>
    <message>
      <source>Win the deal that you have just lost.</source>
      <translation>Выиграйте расклад, который только что проиграли.</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>Следопыт</translation>
    </message>
    <message>
      <source>Win ten different games.</source>
      <translation>Выиграйте в десяти разных пасьянсах.</translation>
    </message>
    <message>
      <source>Family Album</source>
      <translation>Семейный альбом</translation>
    </message>
    <message>
      <source>Win a game of every family.</source>
      <translation>Выиграйте в пасьянсе каждого семейства.</translation>
    </message>
    <message>
      <source>Grand Tour</source>
      <translation>Кругосветка</translation>
    </message>
    <message>
      <source>Win 34 different games.</source>
      <translation>Выиграйте в 34 разных пасьянсах.</translation>
    </message>
    <message>
      <source>Prospector</source>
      <translation>Старатель</translation>
    </message>
    <message>
      <source>Win Klondike with Draw 3 ten times.</source>
      <translation>Десять раз выиграйте в «Косынку» по 3 карты.</translation>
    </message>
    <message>
      <source>Gold Rush</source>
      <translation>Золотая лихорадка</translation>
    </message>
    <message>
      <source>Win Klondike in under three minutes.</source>
      <translation>Выиграйте в «Косынку» быстрее чем за три минуты.</translation>
    </message>
    <message>
      <source>Beat the House</source>
      <translation>Сорвать банк</translation>
    </message>
    <message>
      <source>End a Vegas deal with a profit.</source>
      <translation>Закончите расклад со счётом Вегаса в плюсе.</translation>
    </message>
    <message>
      <source>Casino Regular</source>
      <translation>Свой в казино</translation>
    </message>
    <message>
      <source>Win Canfield five times.</source>
      <translation>Пять раз выиграйте в «Канфилд».</translation>
    </message>
    <message>
      <source>Clear Head</source>
      <translation>Ясная голова</translation>
    </message>
    <message>
      <source>Win FreeCell ten times without Undo or the coach.</source>
      <translation>Десять раз выиграйте в «Свободную ячейку» без отмены ходов и тренера.</translation>
    </message>
    <message>
      <source>Web Spinner</source>
      <translation>Паутина</translation>
    </message>
    <message>
      <source>Win Spider with two suits or more.</source>
      <translation>Выиграйте в «Паука» с двумя мастями или больше.</translation>
    </message>
    <message>
      <source>Black Widow</source>
      <translation>Чёрная вдова</translation>
    </message>
    <message>
      <source>Win Spider with four suits.</source>
      <translation>Выиграйте в «Паука» с четырьмя мастями.</translation>
    </message>
    <message>
      <source>Eagle</source>
      <translation>Игл</translation>
    </message>
    <message>
      <source>Clear a hole of Golf with three cards to spare.</source>
      <translation>Пройдите лунку в «Гольфе» с запасом в три карты.</translation>
    </message>
    <message>
      <source>Open Sesame</source>
      <translation>Сезам, откройся</translation>
    </message>
    <message>
      <source>Win Forty Thieves.</source>
      <translation>Выиграйте в «Сорок разбойников».</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>Ученик</translation>
    </message>
    <message>
      <source>Review a finished game.</source>
      <translation>Разберите оконченную партию.</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>Без помарок</translation>
    </message>
    <message>
      <source>Get a review with no mistake, and an accuracy of 80 or more.</source>
      <translation>Получите разбор без ошибок и с точностью от 80.</translation>
    </message>
    <message>
      <source>Puzzler</source>
      <translation>Знаток задач</translation>
    </message>
    <message>
      <source>Solve the puzzles of ten days.</source>
      <translation>Решите десять задач дня.</translation>
    </message>
    <message>
      <source>Early Bird</source>
      <translation>Ранняя пташка</translation>
    </message>
    <message>
      <source>Win a Daily Deal.</source>
      <translation>Выиграйте расклад дня.</translation>
    </message>
    <message>
      <source>Clean Sweep</source>
      <translation>Подчистую</translation>
    </message>
    <message>
      <source>Win all six deals of a day.</source>
      <translation>Выиграйте все шесть раскладов одного дня.</translation>
    </message>
    <message>
      <source>Triple Crown</source>
      <translation>Тройная корона</translation>
    </message>
    <message>
      <source>Meet all three goals of a day.</source>
      <translation>Достигните всех трёх целей одного дня.</translation>
    </message>
    <message>
      <source>Goal Getter</source>
      <translation>Точно в цель</translation>
    </message>
    <message>
      <source>Meet 25 goals.</source>
      <translation>Достигните 25 целей.</translation>
    </message>
    <message>
      <source>Full Week</source>
      <translation>Целая неделя</translation>
    </message>
    <message>
      <source>Win seven days in a row.</source>
      <translation>Выигрывайте семь дней подряд.</translation>
    </message>
    <message>
      <source>Golden Month</source>
      <translation>Золотой месяц</translation>
    </message>
    <message>
      <source>Earn a month's gold medal.</source>
      <translation>Получите золотую медаль месяца.</translation>
    </message>
    <message>
      <source>Detective</source>
      <translation>Сыщик</translation>
    </message>
    <message>
      <source>Solve a Monthly Mystery.</source>
      <translation>Разгадайте тайну месяца.</translation>
    </message>
    <message>
      <source>Second Envelope</source>
      <translation>Второй конверт</translation>
    </message>
    <message>
      <source>Solve an Extra Mystery.</source>
      <translation>Разгадайте вторую тайну месяца.</translation>
    </message>
  </context>
  <context>
    <name>AwardsDialog</name>
    <message>
      <source>You have earned {earned} of {count}. Past games count too.</source>
      <translation>Получено наград: {earned} из {count}. Прошлые партии тоже в счёт.</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Награды</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Чтение...</translation>
    </message>
    <message>
      <source>The awards that you earn are shown on your Report Card.</source>
      <translation>Полученные награды попадают в вашу грамоту.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
  </context>
  <context>
    <name>Card backs</name>
    <message>
      <source>Blue lattice</source>
      <translation>Синяя</translation>
    </message>
    <message>
      <source>Red lattice</source>
      <translation>Красная</translation>
    </message>
    <message>
      <source>Sunburst</source>
      <translation>Лучи</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>Волны</translation>
    </message>
    <message>
      <source>Owl</source>
      <translation>Сова</translation>
    </message>
    <message>
      <source>Garden</source>
      <translation>Сад</translation>
    </message>
    <message>
      <source>Night</source>
      <translation>Ночь</translation>
    </message>
    <message>
      <source>Deco</source>
      <extracomment>Art deco.</extracomment>
      <translation>Ар-деко</translation>
    </message>
  </context>
  <context>
    <name>Card faces</name>
    <message>
      <source>Classic</source>
      <translation>Классика</translation>
    </message>
    <message>
      <source>Modern</source>
      <translation>Современные</translation>
    </message>
  </context>
  <context>
    <name>Cards</name>
    <message>
      <source>other {card}</source>
      <extracomment>The twin of a card just named: "the other ten of spades". Pass each form on to {card}.</extracomment>
      <translation>{card:other} {card}|acc={card:other_acc} {card:acc}|gen={card:other_gen} {card:gen}|ins={card:other_ins} {card:ins}</translation>
    </message>
    <message>
      <source>ace</source>
      <extracomment>The ranks, as in "ace of spades". Give each the forms that your sentences need.</extracomment>
      <translation>туз|acc=туза|gen=туза|ins=тузом|other=другой|other_acc=другого|other_gen=другого|other_ins=другим</translation>
    </message>
    <message>
      <source>two</source>
      <translation>двойка|acc=двойку|gen=двойки|ins=двойкой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>three</source>
      <translation>тройка|acc=тройку|gen=тройки|ins=тройкой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>four</source>
      <translation>четвёрка|acc=четвёрку|gen=четвёрки|ins=четвёркой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>five</source>
      <translation>пятёрка|acc=пятёрку|gen=пятёрки|ins=пятёркой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>six</source>
      <translation>шестёрка|acc=шестёрку|gen=шестёрки|ins=шестёркой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>семёрка|acc=семёрку|gen=семёрки|ins=семёркой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>восьмёрка|acc=восьмёрку|gen=восьмёрки|ins=восьмёркой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>девятка|acc=девятку|gen=девятки|ins=девяткой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>десятка|acc=десятку|gen=десятки|ins=десяткой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>валет|acc=валета|gen=валета|ins=валетом|other=другой|other_acc=другого|other_gen=другого|other_ins=другим</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>дама|acc=даму|gen=дамы|ins=дамой|other=другая|other_acc=другую|other_gen=другой|other_ins=другой</translation>
    </message>
    <message>
      <source>king</source>
      <translation>король|acc=короля|gen=короля|ins=королём|other=другой|other_acc=другого|other_gen=другого|other_ins=другим</translation>
    </message>
    <message>
      <source>clubs</source>
      <extracomment>The suits, as they stand in the name of a card.</extracomment>
      <translation>треф|adj=трефовая</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>бубен|adj=бубновая</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>червей|adj=червовая</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>пик|adj=пиковая</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <extracomment>A card, with no article. Sentences pick its forms as {card:form}. {rank} is such as "queen". {suit} is such as "hearts".</extracomment>
      <translation>{rank} {suit}|acc={rank:acc} {suit}|gen={rank:gen} {suit}|ins={rank:ins} {suit}|other={rank:other}|other_acc={rank:other_acc}|other_gen={rank:other_gen}|other_ins={rank:other_ins}</translation>
    </message>
  </context>
  <context>
    <name>Celebrations</name>
    <message>
      <source>Bouncing cards</source>
      <translation>Скачущие карты</translation>
    </message>
    <message>
      <source>Fireworks</source>
      <translation>Салют</translation>
    </message>
    <message>
      <source>Dancing cards</source>
      <translation>Танец карт</translation>
    </message>
    <message>
      <source>Confetti</source>
      <translation>Конфетти</translation>
    </message>
    <message>
      <source>Surprise me</source>
      <extracomment>Any of the celebrations, by chance.</extracomment>
      <translation>Сюрприз</translation>
    </message>
  </context>
  <context>
    <name>Certificate</name>
    <message>
      <source>has the first win still to come</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>ещё только идёт к первой победе</translation>
    </message>
    <message numerus="yes">
      <source>has won %n game(s) of solitaire</source>
      <extracomment>Follows "This is to certify that" and the player's name.</extracomment>
      <translation>
        <numerusform>имеет на счету %n победу в пасьянсах</numerusform>
        <numerusform>имеет на счету %n победы в пасьянсах</numerusform>
        <numerusform>имеет на счету %n побед в пасьянсах</numerusform>
      </translation>
    </message>
    <message>
      <source>A trophy for every day of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Кубок за все дни месяца: {month}</translation>
    </message>
    <message>
      <source>Issued by SolonQt on {date}</source>
      <extracomment>{date} is a date.</extracomment>
      <translation>Выдана SolonQt {date}</translation>
    </message>
    <message>
      <source>Report Card</source>
      <translation>Грамота</translation>
    </message>
    <message numerus="yes">
      <source>win(s)</source>
      <extracomment>On a seal, under the number of games won.</extracomment>
      <translation>
        <numerusform>победа</numerusform>
        <numerusform>победы</numerusform>
        <numerusform>побед</numerusform>
      </translation>
    </message>
    <message>
      <source>SOLONQT SOLITAIRE</source>
      <translation>ПАСЬЯНСЫ SOLONQT</translation>
    </message>
    <message>
      <source>This is to certify that</source>
      <extracomment>The player's name follows on its own line, and then "has won 3 games of solitaire".</extracomment>
      <translation>Настоящим удостоверяется, что</translation>
    </message>
    <message>
      <source>AWARDS</source>
      <translation>НАГРАДЫ</translation>
    </message>
    <message>
      <source>WINS</source>
      <translation>ПОБЕДЫ</translation>
    </message>
    <message numerus="yes">
      <source>%n other game(s)</source>
      <extracomment>The last row of a table of games, with the wins of those that do not fit.</extracomment>
      <translation>
        <numerusform>Ещё %n пасьянс</numerusform>
        <numerusform>Ещё %n пасьянса</numerusform>
        <numerusform>Ещё %n пасьянсов</numerusform>
      </translation>
    </message>
    <message>
      <source>Won</source>
      <extracomment>Narrow columns of numbers. "No help" counts the wins without help.</extracomment>
      <translation>Всего</translation>
    </message>
    <message>
      <source>No help</source>
      <translation>Без помощи</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Время</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Мин. ходов</translation>
    </message>
    <message numerus="yes">
      <source>Latest of %n secret word(s)</source>
      <translation>
        <numerusform>Последние из %n секретного слова</numerusform>
        <numerusform>Последние из %n секретных слов</numerusform>
        <numerusform>Последние из %n секретных слов</numerusform>
      </translation>
    </message>
    <message>
      <source>SECRET WORDS</source>
      <translation>СЕКРЕТНЫЕ СЛОВА</translation>
    </message>
    <message>
      <source>Every win reveals a word to be written here.</source>
      <translation>Каждая победа открывает слово, и оно появится здесь.</translation>
    </message>
    <message>
      <source>DAILY CHALLENGES</source>
      <translation>ИСПЫТАНИЯ ДНЯ</translation>
    </message>
    <message>
      <source>Win ten days of a month for a medal.</source>
      <translation>Выиграйте десять дней за месяц и получите медаль.</translation>
    </message>
    <message numerus="yes">
      <source>and %n more</source>
      <extracomment>Medals and trophies that do not fit.</extracomment>
      <translation>
        <numerusform>и ещё %n</numerusform>
        <numerusform>и ещё %n</numerusform>
        <numerusform>и ещё %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Days won: {days}, streak: {streak}, best streak: {best}</source>
      <translation>Выиграно дней: {days}, серия: {streak}, лучшая: {best}</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Страница {page} из {pages}</translation>
    </message>
    <message>
      <source>Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Тайна месяца: {month}</translation>
    </message>
    <message>
      <source>Extra Mystery of {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Вторая тайна: {month}</translation>
    </message>
  </context>
  <context>
    <name>ChanceGraph</name>
    <message>
      <source>Chances, move by move</source>
      <translation>Шансы ход за ходом</translation>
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
      <translation>Принцип</translation>
    </message>
    <message>
      <source>{move} ({count} times)</source>
      <extracomment>A move that is made several times in a row, such as "draw (3 times)". {count} is 2 or more. {move} is a move.</extracomment>
      <translation>{move} (×{count})</translation>
    </message>
    <message>
      <source>The coach ran into an error, and has no answer. The details are in errors.log.</source>
      <translation>У тренера произошла ошибка, и ответа нет. Подробности — в errors.log.</translation>
    </message>
    <message>
      <source>The coach does not know: this position is too hard to decide.</source>
      <translation>Тренер не знает: позиция слишком сложна.</translation>
    </message>
  </context>
  <context>
    <name>Coach pane</name>
    <message>
      <source>That would lose the game.</source>
      <translation>Это ведёт к проигрышу.</translation>
    </message>
    <message>
      <source>The game can still be won after that.</source>
      <translation>После этого партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>That gains nothing by itself.</source>
      <translation>Само по себе это ничего не даёт.</translation>
    </message>
    <message>
      <source>The game is won.</source>
      <translation>Партия выиграна.</translation>
    </message>
    <message>
      <source>The coach finds nothing that could still win.</source>
      <translation>Тренер не видит пути к победе.</translation>
    </message>
    <message>
      <source>With the best play, this game is won.</source>
      <translation>При лучшей игре эта партия выиграна.</translation>
    </message>
    <message>
      <source>This move looks best.</source>
      <translation>Этот ход выглядит лучшим.</translation>
    </message>
    <message>
      <source>These moves look best, in this order.</source>
      <translation>Эти ходы выглядят лучшими, именно в таком порядке.</translation>
    </message>
    <message>
      <source>The chance of winning is about {percent}%.</source>
      <translation>Шанс на победу — около {percent}%.</translation>
    </message>
  </context>
  <context>
    <name>CoachMenu</name>
    <message>
      <source>Show a good move, and why</source>
      <translation>Показать и объяснить хороший ход</translation>
    </message>
    <message>
      <source>Ask the coach whether this position can be won</source>
      <translation>Спросить тренера, можно ли выиграть из этой позиции</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees only what you have seen</source>
      <translation>Показать и объяснить хороший ход: совет тренера, который видит лишь то, что видели вы</translation>
    </message>
    <message>
      <source>Sees only what you have seen</source>
      <extracomment>A heading in the Coach menu, over the commands of the fair coach.</extracomment>
      <translation>Видит лишь то, что видели вы</translation>
    </message>
    <message>
      <source>Sees every card, even face down</source>
      <extracomment>A heading in the Coach menu, over the commands of the all-seeing coach.</extracomment>
      <translation>Видит все карты, даже закрытые</translation>
    </message>
  </context>
  <context>
    <name>CoachPane</name>
    <message>
      <source>The coach is thinking...</source>
      <translation>Тренер думает...</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>Игра на паузе.</translation>
    </message>
    <message>
      <source>Fair Coach</source>
      <extracomment>The coach who looks at no hidden card.</extracomment>
      <translation>Честный тренер</translation>
    </message>
    <message>
      <source>Point at a move to see it, or double-click to play it. This coach sees only the cards that you have seen.</source>
      <translation>Наведите указатель на ход, чтобы увидеть его, или щёлкните дважды, чтобы сделать. Этот тренер видит лишь те карты, что видели вы.</translation>
    </message>
  </context>
  <context>
    <name>CoachVoice</name>
    <message>
      <source>Let the coach play this game out? It will not be your win.</source>
      <translation>Дать тренеру доиграть партию? Победа не будет вашей.</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Показать</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Тренер думает...</translation>
    </message>
    <message>
      <source>The coach is playing. Press any key or click to stop.</source>
      <translation>Играет тренер. Любая клавиша или щелчок остановит его.</translation>
    </message>
    <message>
      <source>Habit:
{habit}</source>
      <extracomment>A button on a hint, which opens the manual. {habit} is a title: "Build in suit".</extracomment>
      <translation>Принцип:
{habit}</translation>
    </message>
    <message>
      <source>Habit: {habit}. {key} shows an example.</source>
      <extracomment>Spoken after a hint. {key} is "Shift+F1".</extracomment>
      <translation>Принцип: {habit}. {key} покажет пример.</translation>
    </message>
    <message>
      <source>Keys: {keys}.</source>
      <extracomment>Spoken after a hint. {keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Клавиши: {keys}.</translation>
    </message>
    <message>
      <source>Yes, this game can still be won.</source>
      <translation>Да, эту партию ещё можно выиграть.</translation>
    </message>
    <message>
      <source>No, this game can no longer be won.</source>
      <translation>Нет, эту партию уже не выиграть.</translation>
    </message>
    <message>
      <source>This deal could never be won.</source>
      <translation>Этот расклад нельзя было выиграть с самого начала.</translation>
    </message>
    <message>
      <source>Back at move {number}, the last position proved winnable.</source>
      <translation>Откат к ходу {number}: это последняя позиция, где выигрыш доказан.</translation>
    </message>
    <message>
      <source>The coach could not prove any earlier position winnable.</source>
      <translation>Тренер не смог доказать выигрыш ни в одной из прежних позиций.</translation>
    </message>
  </context>
  <context>
    <name>Columns</name>
    <message>
      <source>Mystery</source>
      <translation>Тайна</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Пасьянс</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Дата</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>Deal</source>
      <extracomment>The deal's number.</extracomment>
      <translation>Расклад</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Время</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>Secret Word</source>
      <translation>Секретное слово</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Результат</translation>
    </message>
    <message>
      <source>Help</source>
      <extracomment>A column that says whether Undo or the coach helped. Not the Help menu.</extracomment>
      <translation>Помощь</translation>
    </message>
    <message>
      <source>{month} {year}</source>
      <extracomment>{month} is the month's name as it stands alone.</extracomment>
      <translation>{month} {year}</translation>
    </message>
    <message>
      <source>All rules</source>
      <translation>Любые правила</translation>
    </message>
    <message>
      <source>Finished by coach</source>
      <translation>Доиграл тренер</translation>
    </message>
    <message>
      <source>Played</source>
      <extracomment>The result of a hole of Golf that was not cleared.</extracomment>
      <translation>Сыграна</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Поражение</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Победа</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>The aid that was used: a noun.</extracomment>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Undo, coach</source>
      <translation>Отмена, тренер</translation>
    </message>
  </context>
  <context>
    <name>DeadEndBar</name>
    <message>
      <source>No moves are left.</source>
      <translation>Ходов больше нет.</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>Эту партию уже не выиграть.</translation>
    </message>
    <message>
      <source>Par is {par}.</source>
      <translation>Пар: {par}.</translation>
    </message>
    <message>
      <source>Finish Round</source>
      <translation>Завершить раунд</translation>
    </message>
    <message>
      <source>Next Hole</source>
      <translation>Следующая лунка</translation>
    </message>
    <message>
      <source>U undoes, F7 rewinds, Ctrl+R restarts, F2 deals.</source>
      <translation>U — отмена, F7 — откат, Ctrl+R — заново, F2 — новый расклад.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Отменить последний ход</translation>
    </message>
    <message>
      <source>Rewind</source>
      <extracomment>A button.</extracomment>
      <translation>Откат</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Вернуться к последней позиции, из которой можно выиграть</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Разобрать эту партию с тренером</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>A button: start this deal again.</extracomment>
      <translation>Заново</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Сыграть тот же расклад с начала</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Новый расклад</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Сдать новый расклад с теми же параметрами</translation>
    </message>
  </context>
  <context>
    <name>DealTile</name>
    <message>
      <source>Daily Deal</source>
      <translation>Расклад дня</translation>
    </message>
  </context>
  <context>
    <name>Decks</name>
    <message>
      <source>Pictures</source>
      <translation>Картинки</translation>
    </message>
    <message>
      <source>Any file of a deck</source>
      <translation>Любой файл колоды</translation>
    </message>
    <message>
      <source>{file} is no longer there.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Файла {file} больше нет на месте.</translation>
    </message>
    <message>
      <source>{file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Не удаётся прочитать {file} ({reason}).</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not a picture.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Файл {file} повреждён, или это не картинка.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit} MB.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Размер {file} больше {limit} МБ.</translation>
    </message>
    <message>
      <source>{file} has more than {limit} million pixels.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>В файле {file} больше {limit} млн пикселей.</translation>
    </message>
    <message>
      <source>{file} takes more than {limit} seconds to draw.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Файл {file} рисуется дольше {limit} с.</translation>
    </message>
    <message>
      <source>No cards were found in {file}. Pictures of cards need names such as ace_of_spades.png or AS.png.</source>
      <extracomment>The two file names stay as they are. {file} is a file's name.</extracomment>
      <translation>В {file} не найдено карт. Картинки карт должны называться, например, ace_of_spades.png или AS.png.</translation>
    </message>
    <message>
      <source>{file} is not a deck of the usual 52 cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>{file} — не обычная колода из 52 карт.</translation>
    </message>
    <message>
      <source>Missing from this deck: {cards}.</source>
      <extracomment>The cards are a list, such as "ace of spades, two of clubs". {cards} is a list of cards.</extracomment>
      <translation>В этой колоде отсутствуют: {cards}.</translation>
    </message>
    <message>
      <source>This deck has only {count} of the 52 cards.</source>
      <translation>Карт в этой колоде только {count} из 52.</translation>
    </message>
    <message>
      <source>This deck does not draw properly: the {card} is broken.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Эта колода рисуется с ошибками: не удаётся показать {card:acc}.</translation>
    </message>
    <message>
      <source>In this deck the {card} and the {other} look the same.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>В этой колоде {card} и {other} выглядят одинаково.</translation>
    </message>
    <message>
      <source>SolonQt cannot save in {file} ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt не может сохранить данные в {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>Ending</name>
    <message>
      <source>Play on? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Играть дальше? (Y/N)</translation>
    </message>
    <message>
      <source>Next challenge? (Y/N)</source>
      <extracomment>Y and N are the keys, in every language.</extracomment>
      <translation>Следующее испытание? (Y/N)</translation>
    </message>
  </context>
  <context>
    <name>FaultReporter</name>
    <message>
      <source>SolonQt ran into an unexpected error.</source>
      <translation>В SolonQt произошла непредвиденная ошибка.</translation>
    </message>
    <message>
      <source>Your game has been saved, and you can play on.</source>
      <translation>Партия сохранена, можно играть дальше.</translation>
    </message>
    <message>
      <source>The details are in the file {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Подробности — в файле {file}.</translation>
    </message>
  </context>
  <context>
    <name>Figures</name>
    <message>
      <source>{number}%</source>
      <extracomment>A percentage. Put the sign, and any space, where your language has them.</extracomment>
      <translation>{number}%</translation>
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
      <translation>В папку {folder} уже сохраняет данные другое окно SolonQt. Здесь можно играть дальше, но из этого окна ничего не сохранится.</translation>
    </message>
    <message>
      <source>The file {file} was damaged. It has been set aside as {copy}.</source>
      <extracomment>{file} is a file's name. {copy} is a file's name.</extracomment>
      <translation>Файл {file} был повреждён. Он отложен под именем {copy}.</translation>
    </message>
    <message>
      <source>The file {file} is damaged. It has been left as it is.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Файл {file} повреждён. Он оставлен как есть.</translation>
    </message>
    <message>
      <source>The file {file} is from a newer version of SolonQt and is left untouched.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Файл {file} создан более новой версией SolonQt и оставлен без изменений.</translation>
    </message>
    <message>
      <source>You can play, but nothing is saved until you upgrade.</source>
      <translation>Играть можно, но до обновления программы ничего не сохранится.</translation>
    </message>
    <message>
      <source>The file {file} cannot be read ({reason}) and is left untouched.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Не удаётся прочитать файл {file} ({reason}). Он оставлен без изменений.</translation>
    </message>
    <message>
      <source>SolonQt cannot save {file} ({reason}). The disk may be full or the folder read-only. You can play on, and saving resumes as soon as it is possible.</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>SolonQt не может сохранить {file} ({reason}). Возможно, диск заполнен или папка доступна только для чтения. Можно играть дальше: сохранение возобновится при первой возможности.</translation>
    </message>
  </context>
  <context>
    <name>Game notes</name>
    <message>
      <source>Turn up every face-down card that you can before you deal a row, since the row covers every column.</source>
      <translation>Прежде чем сдать ряд, откройте все закрытые карты, какие сможете: ряд накроет каждый столбец.</translation>
    </message>
    <message>
      <source>Send cards to the foundations before you deal a row, or the row will bury them.</source>
      <translation>Отправляйте карты в дома до сдачи ряда, иначе он их завалит.</translation>
    </message>
    <message>
      <source>Give an empty column to a high card, which leaves room to build a long run on it.</source>
      <translation>Отдавайте пустой столбец старшей карте: на ней можно собрать длинную цепочку.</translation>
    </message>
    <message>
      <source>You need not send a card up as soon as it fits. While it stays in its column, it can hold a lower card.</source>
      <translation>Не обязательно отправлять карту в дом при первой возможности. Пока она в столбце, на неё можно положить младшую.</translation>
    </message>
    <message>
      <source>Do not mind moving a group that is out of order. The cards in it stay free to move, and many good moves are of this kind.</source>
      <translation>Не бойтесь переносить группу карт, лежащих не по порядку. Каждую из них по-прежнему можно взять, и многие хорошие ходы именно таковы.</translation>
    </message>
    <message>
      <source>An empty column helps only a king. Before you clear one, find the king that will go there.</source>
      <translation>Пустой столбец пригодится только королю. Прежде чем освобождать столбец, найдите короля, который его займёт.</translation>
    </message>
    <message>
      <source>There is only one card that a card can be built on. To move a card, find that one, and work out how to uncover it.</source>
      <translation>Каждую карту можно положить лишь на одну-единственную. Чтобы перенести карту, найдите ту самую и придумайте, как её освободить.</translation>
    </message>
    <message>
      <source>When a card has two places to go, choose the one of its own suit. Only such a run can move again as one.</source>
      <translation>Если у карты есть два места, выбирайте карту её масти. Только такую цепочку можно потом перенести целиком.</translation>
    </message>
    <message>
      <source>Use an empty column to park a card while you sort those that were under it, and then empty it again.</source>
      <translation>Отложите карту в пустой столбец, разберите те, что лежали под ней, а затем снова освободите его.</translation>
    </message>
    <message>
      <source>Keep the three cards of the stock until you have turned up all that you can without them.</source>
      <translation>Берегите три карты колоды, пока не откроете всё, что можно открыть без них.</translation>
    </message>
    <message>
      <source>When the waste's card fits on a column, it is usually right to play it. The next draw would bury it.</source>
      <translation>Если карта сброса подходит в столбец, обычно её стоит сыграть. Следующая карта из колоды её накроет.</translation>
    </message>
    <message>
      <source>Work to empty a column. Cards move one at a time, so you need empty columns to shift a run.</source>
      <translation>Старайтесь освободить столбец. Карты переносятся по одной, и без пустых столбцов цепочку не переложить.</translation>
    </message>
    <message>
      <source>Use an empty column to dig back into the waste: move its top card there, and play the one beneath.</source>
      <translation>Пустой столбец помогает добраться в глубь сброса: переложите туда верхнюю карту и сыграйте ту, что под ней.</translation>
    </message>
    <message>
      <source>Before you put a card in a cell, see how it will come out. Only one card in the pack can hold it.</source>
      <translation>Прежде чем класть карту в ячейку, подумайте, как она оттуда выйдет. Во всей колоде её может принять только одна карта.</translation>
    </message>
    <message>
      <source>Send each card up as soon as it fits. The only card that it could hold is on the foundation already.</source>
      <translation>Отправляйте каждую карту в дом сразу. Единственная карта, которую можно было на неё положить, уже там.</translation>
    </message>
    <message>
      <source>Think twice before you put a king in a cell. It stays there until a column is empty or its suit is finished.</source>
      <translation>Подумайте дважды, прежде чем класть короля в ячейку. Он останется там, пока не освободится столбец или не соберётся его масть.</translation>
    </message>
    <message>
      <source>Use the cells freely. In a game that goes well, more than half of them are often full.</source>
      <translation>Смело пользуйтесь ячейками. В удачной партии часто занято больше половины.</translation>
    </message>
    <message>
      <source>Klondike with twice the cards and two more columns. A game is long, and every card has a twin that gives you a second chance.</source>
      <translation>«Косынка», в которой вдвое больше карт и на два столбца больше. Партия долгая, а у каждой карты есть двойник, который даёт второй шанс.</translation>
    </message>
    <message>
      <source>Go through the stock before you commit yourself. You may do so as often as you like, and it comes round in the same order.</source>
      <translation>Прежде чем решаться на ход, пролистайте колоду. Это можно делать сколько угодно раз, и порядок карт не меняется.</translation>
    </message>
    <message>
      <source>You need not play every waste card that fits. Take those that help to turn up a face-down card.</source>
      <translation>Не обязательно играть каждую подходящую карту сброса. Берите те, что помогают открыть закрытую карту.</translation>
    </message>
    <message>
      <source>The columns are built as in Klondike, but there is no waste. The stock deals a card onto every column, right on top of your work.</source>
      <translation>Столбцы строятся, как в «Косынке», но сброса нет. Колода сдаёт по карте в каждый столбец, прямо поверх ваших трудов.</translation>
    </message>
    <message>
      <source>A long game with two packs. Ten rows are dealt over your columns, one after another, and you tidy up between them.</source>
      <translation>Долгий пасьянс на две колоды. На столбцы один за другим ложатся десять рядов, а между сдачами вы наводите порядок.</translation>
    </message>
    <message>
      <source>It looks like Klondike with the whole pack on the table. There is no stock, but any face-up card can move, however deep it lies.</source>
      <translation>Похоже на «Косынку», только все карты уже на столе. Колоды нет, зато любую открытую карту можно перенести, как бы глубоко она ни лежала.</translation>
    </message>
    <message>
      <source>Turning up the face-down cards is what wins. Start from a card that lies on one, and work out how to uncover a place for it.</source>
      <translation>Победу приносит открытие закрытых карт. Выберите карту, которая лежит на закрытой, и придумайте, как освободить для неё место.</translation>
    </message>
    <message>
      <source>Yukon, but built in suit, which makes it far harder. Most deals cannot be won, so ask for a winnable one.</source>
      <translation>«Юкон», в котором карты кладут по масти, и оттого он гораздо труднее. Большинство раскладов не сходится, так что выбирайте решаемый.</translation>
    </message>
    <message>
      <source>Groups of cards move freely and are built in suit. When you are stuck, the cards are gathered and dealt again without a shuffle.</source>
      <translation>Группы карт переносятся свободно и кладутся по масти. Когда ходов нет, карты собирают и сдают заново, не тасуя.</translation>
    </message>
    <message>
      <source>Expect to use both redeals. Even a well played game is seldom won before the last.</source>
      <translation>Рассчитывайте на обе пересдачи. Даже при хорошей игре пасьянс редко сходится до последней.</translation>
    </message>
    <message>
      <source>Send up what you can before a redeal, which turns many of the other cards face down again.</source>
      <translation>Перед пересдачей отправьте в дома всё, что можно: многие из остальных карт снова окажутся закрытыми.</translation>
    </message>
    <message>
      <source>A short Spider, with one pack and all four suits. Seven columns leave little room, so it is harder than it looks.</source>
      <translation>Короткий «Паук» на одну колоду и все четыре масти. В семи столбцах тесно, так что он труднее, чем кажется.</translation>
    </message>
    <message>
      <source>Nearly the whole pack lies in seven tangled columns. You pull cards out from any depth, until each suit runs from king to ace.</source>
      <translation>Почти вся колода лежит в семи запутанных столбцах. Вы достаёте карты с любой глубины, пока каждая масть не выстроится от короля до туза.</translation>
    </message>
    <message>
      <source>Scorpion with one change: any card may go to an empty column. That loosens most of the knots.</source>
      <translation>«Скорпион» с одним отличием: в пустой столбец можно положить любую карту. Это распутывает большинство узлов.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any group, so it can uncover whichever card you need.</source>
      <translation>Освободите столбец пораньше. Он принимает любую группу, а значит, поможет добраться до любой нужной карты.</translation>
    </message>
    <message>
      <source>Spider as a puzzle. Every card is face up and there is no stock, so nothing is left to luck once the cards are dealt.</source>
      <translation>«Паук» как головоломка. Все карты открыты, колоды нет, и после сдачи от удачи уже ничего не зависит.</translation>
    </message>
    <message>
      <source>Begin by emptying a column. The short ones on the right are the easiest.</source>
      <translation>Для начала освободите столбец. Проще всего разобрать короткие, справа.</translation>
    </message>
    <message>
      <source>Forty cards lie face up, and you have one pass through the other 64. It is a slow, hard game, and a win is something to be proud of.</source>
      <translation>Сорок карт лежат открытыми, а на остальные 64 у вас один проход. Пасьянс неспешный и трудный, и победой в нём можно гордиться.</translation>
    </message>
    <message>
      <source>Forty Thieves with two columns fewer and one pass more. What you cannot place the first time comes round again.</source>
      <translation>«Сорок разбойников», где на два столбца меньше и на один проход больше. Что не удалось пристроить с первого раза, выйдет снова.</translation>
    </message>
    <message>
      <source>The second pass comes in the same order as the first, so notice where the low cards lie.</source>
      <translation>Во втором проходе карты идут в том же порядке, так что примечайте, где лежат младшие.</translation>
    </message>
    <message>
      <source>Forty Thieves, but a run moves as one. That small change makes it a good way into the family.</source>
      <translation>«Сорок разбойников», где цепочка переносится целиком. Благодаря этой мелочи с него удобно начать знакомство с семейством.</translation>
    </message>
    <message>
      <source>Build long runs. One empty column is enough to move a whole run off the cards beneath it.</source>
      <translation>Собирайте длинные цепочки. Одного пустого столбца хватит, чтобы снять всю цепочку с карт под ней.</translation>
    </message>
    <message>
      <source>FreeCell's table, with the columns built in suit. Every card is in view, and there are far fewer moves to choose from.</source>
      <translation>Стол как в «Свободной ячейке», но столбцы строятся по масти. Все карты на виду, а ходов на выбор гораздо меньше.</translation>
    </message>
    <message>
      <source>Empty a column early. It takes any card, and doubles the length of the runs that you can move.</source>
      <translation>Освободите столбец пораньше. Он принимает любую карту и удваивает длину цепочек, которые можно перенести.</translation>
    </message>
    <message>
      <source>An open game with eight cells, half of them full at the start. With care, nearly every deal can be won.</source>
      <translation>Открытый пасьянс с восемью ячейками, половина которых вначале занята. При внимательной игре сходится почти любой расклад.</translation>
    </message>
    <message>
      <source>Ten short columns, with every card in view. Two of the four cells start full, so the first moves need the most thought.</source>
      <translation>Десять коротких столбцов, все карты на виду. Две ячейки из четырёх заняты с самого начала, поэтому больше всего думать надо над первыми ходами.</translation>
    </message>
    <message>
      <source>The first card dealt sets the rank at which the foundations start, and then lies buried under column 1. Seven cells help you to dig it out.</source>
      <translation>Первая сданная карта задаёт достоинство, с которого начинаются дома, а сама остаётся на дне столбца 1. Откопать её помогут семь ячеек.</translation>
    </message>
    <message>
      <source>One suit cannot start until column 1 is dug out. Plan for that, but get on with the other three meanwhile.</source>
      <translation>Одну масть не начать, пока не разобран столбец 1. Помните об этом, а тем временем собирайте три остальные.</translation>
    </message>
    <message>
      <source>Build long runs. They move as one even when every cell is full.</source>
      <translation>Собирайте длинные цепочки. Они переносятся целиком, даже когда все ячейки заняты.</translation>
    </message>
    <message>
      <source>Thirteen short columns, all face up, and no stock. Suits do not matter in the columns, but an empty one can never be used again.</source>
      <translation>Тринадцать коротких столбцов, все карты открыты, колоды нет. Масть в столбцах не важна, но опустевший столбец больше не заполнить.</translation>
    </message>
    <message>
      <source>Move the last card of a column only to its foundation. Anywhere else, you lose a place to build and uncover nothing.</source>
      <translation>Последнюю карту столбца отправляйте только в дом. Иначе вы потеряете место для ходов и ничего не откроете.</translation>
    </message>
    <message>
      <source>Look for cards that lie over a lower card of their own suit. Each must move to another column before that suit can go on.</source>
      <translation>Ищите карты, которые лежат поверх младших карт своей масти. Пока каждая из них не уйдёт в другой столбец, масть не продвинется.</translation>
    </message>
    <message>
      <source>The aces stand in the middle, between two wings of open cards. There are no cells and no stock, so you must make your own room.</source>
      <translation>Тузы стоят посередине, между двумя крыльями открытых карт. Ни ячеек, ни колоды нет, так что место придётся расчищать самим.</translation>
    </message>
    <message>
      <source>Empty a column as early as you can, and plan your first moves for that alone.</source>
      <translation>Освободите столбец как можно раньше и подчините первые ходы только этому.</translation>
    </message>
    <message>
      <source>You may redeal as often as you like, but the cards keep their order. The skill is in foreseeing which of them will come to the top.</source>
      <translation>Пересдавать можно сколько угодно, но порядок карт сохраняется. Всё искусство в том, чтобы предвидеть, какие из них окажутся сверху.</translation>
    </message>
    <message>
      <source>Do not wait until you are stuck. A redeal is a move like any other, and is often best while other moves are left.</source>
      <translation>Не ждите тупика. Пересдача — такой же ход, как любой другой, и часто она лучше всего, пока есть и другие ходы.</translation>
    </message>
    <message>
      <source>A redeal changes nothing in the columns before the first one that does not hold exactly four cards.</source>
      <translation>Пересдача ничего не меняет до первого столбца, в котором не ровно четыре карты.</translation>
    </message>
    <message>
      <source>Each card that you send up changes the next redeal. Sometimes it is better to redeal first.</source>
      <translation>Каждая карта, отправленная в дом, меняет следующую пересдачу. Иногда лучше сначала пересдать.</translation>
    </message>
    <message>
      <source>The twelve foundations form a clock face, and you build each one until it shows its hour. It is a gentle game, with every card in view.</source>
      <translation>Двенадцать домов образуют циферблат, и каждый нужно собрать до его часа. Это спокойный пасьянс, где все карты на виду.</translation>
    </message>
    <message>
      <source>Look round the clock first. Each foundation needs only three or four cards, so find where the next one lies.</source>
      <translation>Сначала осмотрите циферблат. Каждому дому нужны всего три-четыре карты, так что найдите, где лежит следующая.</translation>
    </message>
    <message>
      <source>A quick game on four columns, with one rule to learn. It takes a minute or two, and is seldom won.</source>
      <translation>Быстрый пасьянс на четыре столбца с единственным правилом. Занимает пару минут и сходится редко.</translation>
    </message>
    <message>
      <source>Discard whenever you can, before you deal the next row.</source>
      <translation>Прежде чем сдать следующий ряд, уберите в отбой всё, что можно.</translation>
    </message>
    <message>
      <source>When a column is empty, choose the move to it that uncovers another discard.</source>
      <translation>Когда столбец пуст, переносите в него ту карту, из-под которой откроется новый ход в отбой.</translation>
    </message>
    <message>
      <source>An ace is never discarded, so the cards under it are trapped until it moves to an empty column.</source>
      <translation>Туз в отбой не уходит, поэтому карты под ним заперты, пока он не перейдёт в пустой столбец.</translation>
    </message>
    <message>
      <source>One long chain, up and down in rank, must take every card. All are face up and there is no stock, so the whole game can be planned.</source>
      <translation>Все карты нужно собрать в одну длинную цепь, то вверх, то вниз по старшинству. Все они открыты, колоды нет, так что партию можно просчитать целиком.</translation>
    </message>
    <message>
      <source>Keep going in one direction, round and round through the ranks. Turn back only when you must.</source>
      <translation>Двигайтесь по старшинству в одну сторону, круг за кругом. Поворачивайте назад, только если иначе нельзя.</translation>
    </message>
    <message>
      <source>A card can follow only its neighbours in rank. Do not use up the fives and the sevens while a six is still buried.</source>
      <translation>Карта может идти только за соседней по старшинству. Не тратьте все пятёрки и семёрки, пока завалена шестёрка.</translation>
    </message>
    <message>
      <source>When two cards would do, take the one that uncovers a card that you will soon need.</source>
      <translation>Если подходят две карты, берите ту, под которой лежит карта, нужная вам в ближайшее время.</translation>
    </message>
    <message>
      <source>Three rows of eight places are built up in steps of three, until they show nothing but jacks, queens and kings.</source>
      <translation>Три ряда по восемь мест собираются с шагом в три, пока сверху не останутся одни валеты, дамы и короли.</translation>
    </message>
    <message>
      <source>Clear the wrong cards out of the top three rows. Each empty place there can start a new series.</source>
      <translation>Убирайте лишние карты из трёх верхних рядов. На каждом пустом месте там можно начать новую серию.</translation>
    </message>
    <message>
      <source>Put cards where they belong before you deal, since a deal covers the whole bottom row.</source>
      <translation>Разложите карты по местам до сдачи: она накроет весь нижний ряд.</translation>
    </message>
    <message>
      <source>You cannot park a card in the bottom row while the stock lasts, because an emptied place fills at once.</source>
      <translation>Пока в колоде есть карты, отложить карту в нижний ряд нельзя: освободившееся место сразу заполняется.</translation>
    </message>
    <message>
      <source>The whole pack lies in four rows, with gaps where the aces were. Each move fills one gap and opens another.</source>
      <translation>Вся колода лежит в четыре ряда, а на месте тузов — пустые места. Каждый ход заполняет одно из них и открывает другое.</translation>
    </message>
    <message>
      <source>Avoid moving the card that follows a king. The gap that it leaves takes nothing.</source>
      <translation>Старайтесь не трогать карту, лежащую за королём. На её место ничего нельзя будет положить.</translation>
    </message>
    <message>
      <source>Follow each gap a few moves ahead before you start: which card fills it, and what will that card's place take?</source>
      <translation>Сначала просчитайте каждое пустое место на несколько ходов вперёд: какая карта его займёт и что ляжет на её место?</translation>
    </message>
    <message>
      <source>Settle every card that you can before a redeal. Only settled cards keep their places.</source>
      <translation>Перед пересдачей поставьте на свои места все карты, какие сможете. Только они и останутся лежать.</translation>
    </message>
  </context>
  <context>
    <name>GameFiles</name>
    <message>
      <source>The file {file} cannot be opened.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Не удаётся открыть файл {file}.</translation>
    </message>
    <message>
      <source>That text is not a playable game.</source>
      <translation>В этом тексте нет партии, которую можно сыграть.</translation>
    </message>
    <message>
      <source>Only one game can be opened at a time.</source>
      <translation>За один раз можно открыть только одну партию.</translation>
    </message>
    <message>
      <source>There is no text to read a game from.</source>
      <translation>Нет текста, из которого можно прочитать партию.</translation>
    </message>
    <message>
      <source>The game was opened, but not all of its text was understood:</source>
      <translation>Партия открыта, но не весь её текст удалось разобрать:</translation>
    </message>
    <message>
      <source>Games and boards (*.solon *.txt)</source>
      <translation>Партии и расклады (*.solon *.txt)</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Все файлы (*)</translation>
    </message>
    <message>
      <source>Open Game</source>
      <translation>Открыть партию</translation>
    </message>
    <message>
      <source>Save Game As</source>
      <translation>Сохранить партию как</translation>
    </message>
    <message>
      <source>SolonQt games (*.solon)</source>
      <translation>Партии SolonQt (*.solon)</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Сохранено в файл {file}.</translation>
    </message>
    <message>
      <source>The game is on the clipboard, ready to paste.</source>
      <translation>Партия скопирована в буфер обмена, её можно вставить.</translation>
    </message>
  </context>
  <context>
    <name>GameFlow</name>
    <message>
      <source>End Hole</source>
      <extracomment>A button. As in golf, each deal of the game Golf is a hole of a round.</extracomment>
      <translation>Завершить лунку</translation>
    </message>
    <message>
      <source>Give up {deal}? It will count as a loss.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>Сдаться в партии «{deal}»? Будет засчитано поражение.</translation>
    </message>
    <message>
      <source>Give Up</source>
      <translation>Сдаться</translation>
    </message>
    <message>
      <source>New Deal</source>
      <translation>Новый расклад</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Начать заново</translation>
    </message>
    <message>
      <source>The other new options apply from the next deal.</source>
      <translation>Остальные новые параметры вступят в силу со следующего расклада.</translation>
    </message>
    <message>
      <source>The new options apply from the next deal.</source>
      <translation>Новые параметры вступят в силу со следующего расклада.</translation>
    </message>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Правила этого расклада одинаковы для всех.</translation>
    </message>
    <message>
      <source>The new rule applies now, and your game goes on.</source>
      <translation>Новое правило уже действует, и партия продолжается.</translation>
    </message>
    <message>
      <source>Deal again now, with the new options?</source>
      <translation>Сдать карты сейчас, с новыми параметрами?</translation>
    </message>
    <message>
      <source>This game will count as a loss.</source>
      <translation>В этой партии будет засчитано поражение.</translation>
    </message>
    <message>
      <source>Deal Now</source>
      <extracomment>Two buttons: the new options apply at once, or from the next deal on.</extracomment>
      <translation>Сдать сейчас</translation>
    </message>
    <message>
      <source>From the Next Deal</source>
      <translation>Со следующего расклада</translation>
    </message>
    <message>
      <source>End this game?</source>
      <translation>Завершить партию?</translation>
    </message>
    <message>
      <source>End Game</source>
      <translation>Завершить партию</translation>
    </message>
    <message>
      <source>It will count as a loss.</source>
      <extracomment>Follows "End this game?".</extracomment>
      <translation>Будет засчитано поражение.</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>A card can still go to a foundation. Redeal anyway?</source>
      <translation>Ещё можно отправить карту в дом. Всё равно пересдать?</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? That uses up a redeal.</source>
      <translation>Собрать карты и сдать их снова? На это уйдёт одна пересдача.</translation>
    </message>
    <message>
      <source>Gather the cards and deal them again? This is the last redeal.</source>
      <translation>Собрать карты и сдать их снова? Это последняя пересдача.</translation>
    </message>
    <message>
      <source>Redeal</source>
      <extracomment>A button: gather the cards and deal them again, within the same game.</extracomment>
      <translation>Пересдать</translation>
    </message>
    <message>
      <source>End this hole with a score of {score}?</source>
      <translation>Завершить лунку со счётом {score}?</translation>
    </message>
  </context>
  <context>
    <name>GameMenu</name>
    <message>
      <source>&amp;Back to {deal}</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>В&amp;ернуться: {deal}</translation>
    </message>
    <message>
      <source>&amp;All Games...</source>
      <translation>&amp;Все пасьянсы...</translation>
    </message>
    <message>
      <source>at move {number}</source>
      <extracomment>Beside a game in a menu: how far its unfinished deal has got.</extracomment>
      <translation>на ходу {number}</translation>
    </message>
    <message>
      <source>practice, at move {number}</source>
      <translation>тренировка, на ходу {number}</translation>
    </message>
  </context>
  <context>
    <name>Games</name>
    <message>
      <source>Like Klondike</source>
      <extracomment>Headings in the list of games.</extracomment>
      <translation>Как «Косынка»</translation>
    </message>
    <message>
      <source>Like FreeCell</source>
      <translation>Как «Свободная ячейка»</translation>
    </message>
    <message>
      <source>Like Spider</source>
      <translation>Как «Паук»</translation>
    </message>
    <message>
      <source>Like Yukon</source>
      <translation>Как «Юкон»</translation>
    </message>
    <message>
      <source>Like Forty Thieves</source>
      <translation>Как «Сорок разбойников»</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Очистить стол</translation>
    </message>
    <message>
      <source>One Card at a Time</source>
      <translation>По одной карте</translation>
    </message>
    <message>
      <source>Grids</source>
      <translation>Ряды и сетки</translation>
    </message>
    <message>
      <source>Canfield</source>
      <translation>Канфилд</translation>
    </message>
    <message>
      <source>The casino game: work off a reserve of thirteen.</source>
      <translation>Игра из казино: разберите резерв из 13 карт.</translation>
    </message>
    <message>
      <source>Forty Thieves</source>
      <translation>Сорок разбойников</translation>
    </message>
    <message>
      <source>Two packs, one card at a time, and one pass: a hard classic.</source>
      <translation>Две колоды, по карте, один проход: трудная классика.</translation>
    </message>
    <message>
      <source>Forty and Eight</source>
      <translation>Сорок и восемь</translation>
    </message>
    <message>
      <source>Forty Thieves with eight columns and a second pass.</source>
      <translation>«Сорок разбойников»: восемь столбцов, два прохода.</translation>
    </message>
    <message>
      <source>Josephine</source>
      <translation>Жозефина</translation>
    </message>
    <message>
      <source>A kinder Forty Thieves, in which runs move together.</source>
      <translation>«Сорок разбойников» помягче: цепочки ходят целиком.</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>Свободная ячейка</translation>
    </message>
    <message>
      <source>Every card in view and four free cells: pure skill.</source>
      <translation>Всё на виду, четыре ячейки: чистый расчёт.</translation>
    </message>
    <message>
      <source>Baker's Game</source>
      <translation>Пасьянс Бейкера</translation>
    </message>
    <message>
      <source>FreeCell's stricter parent: columns are built in suit.</source>
      <translation>Строгий предок «Свободной ячейки»: всё по масти.</translation>
    </message>
    <message>
      <source>Eight Off</source>
      <translation>Восемь ячеек</translation>
    </message>
    <message>
      <source>Eight cells, columns in suit, and spaces for kings only.</source>
      <translation>Восемь ячеек, по масти; в пустой столбец — король.</translation>
    </message>
    <message>
      <source>Seahaven Towers</source>
      <translation>Башни Сихейвена</translation>
    </message>
    <message>
      <source>Ten short columns in suit, and four precious cells.</source>
      <translation>Десять столбцов по масти и четыре ценные ячейки.</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>Пингвин</translation>
    </message>
    <message>
      <source>Seven cells and runs of any length: dig out the first card.</source>
      <translation>Семь ячеек, любые цепочки: откопайте первую карту.</translation>
    </message>
    <message>
      <source>Golf</source>
      <translation>Гольф</translation>
    </message>
    <message>
      <source>Quick and light: clear the columns, one up or one down.</source>
      <translation>Быстро и легко: на одну старше или младше.</translation>
    </message>
    <message>
      <source>TriPeaks</source>
      <translation>Три пика</translation>
    </message>
    <message>
      <source>Clear three peaks, one up or one down, in long streaks.</source>
      <translation>Разберите три пика длинными сериями.</translation>
    </message>
    <message>
      <source>Black Hole</source>
      <translation>Чёрная дыра</translation>
    </message>
    <message>
      <source>Play all seventeen fans into the hole, one up or one down.</source>
      <translation>17 вееров — в дыру: на одну старше или младше.</translation>
    </message>
    <message>
      <source>Mod3</source>
      <translation>Мод 3</translation>
    </message>
    <message>
      <source>Build three rows in steps of three, up to the picture cards.</source>
      <translation>Соберите три ряда с шагом в три, до самых картинок.</translation>
    </message>
    <message>
      <source>Montana</source>
      <translation>Коврик</translation>
    </message>
    <message>
      <source>Slide cards into four gaps until each row runs from two to king.</source>
      <translation>Четыре пустых места: выстройте ряды от двойки до короля.</translation>
    </message>
    <message>
      <source>Klondike</source>
      <extracomment>Name each game as players of your language know it.</extracomment>
      <translation>Косынка</translation>
    </message>
    <message>
      <source>The classic: seven columns and a stock to turn.</source>
      <translation>Классика: семь столбцов и колода.</translation>
    </message>
    <message>
      <source>Double Klondike</source>
      <translation>Двойная косынка</translation>
    </message>
    <message>
      <source>Klondike with two packs and nine columns: long and forgiving.</source>
      <translation>Две колоды, девять столбцов: долго, но нестрого.</translation>
    </message>
    <message>
      <source>Easthaven</source>
      <translation>Истхейвен</translation>
    </message>
    <message>
      <source>Klondike's columns, with a stock that deals a row on them.</source>
      <translation>Столбцы «Косынки», а колода сдаёт на них по ряду.</translation>
    </message>
    <message>
      <source>Gypsy</source>
      <translation>Цыганка</translation>
    </message>
    <message>
      <source>Two packs in alternating colours, dealt row upon row.</source>
      <translation>Две колоды, чередование цветов, ряд за рядом.</translation>
    </message>
    <message>
      <source>La Belle Lucie</source>
      <translation>Прекрасная Люси</translation>
    </message>
    <message>
      <source>Eighteen open fans and two redeals: plan every move.</source>
      <translation>18 вееров, две пересдачи: важен каждый ход.</translation>
    </message>
    <message>
      <source>Intelligence</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Интеллект</translation>
    </message>
    <message>
      <source>Two packs, with fans that build up or down and refill.</source>
      <translation>Две колоды; веера растут в обе стороны.</translation>
    </message>
    <message>
      <source>Baker's Dozen</source>
      <translation>Чёртова дюжина</translation>
    </message>
    <message>
      <source>Thirteen open columns, and an empty one is gone for good.</source>
      <translation>13 открытых столбцов; опустевший уже не вернуть.</translation>
    </message>
    <message>
      <source>Beleaguered Castle</source>
      <translation>Осаждённый замок</translation>
    </message>
    <message>
      <source>Two open wings and no cells: fight for an empty column.</source>
      <translation>Два крыла, без ячеек: боритесь за пустой столбец.</translation>
    </message>
    <message>
      <source>Cruel</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Жестокий</translation>
    </message>
    <message>
      <source>Redeal as often as you like, but the cards are never shuffled.</source>
      <translation>Пересдач сколько угодно, но карты не тасуются.</translation>
    </message>
    <message>
      <source>Grandfather's Clock</source>
      <translation>Дедушкины часы</translation>
    </message>
    <message>
      <source>Build twelve foundations until each shows its hour.</source>
      <translation>Соберите двенадцать домов, каждый до своего часа.</translation>
    </message>
    <message>
      <source>Pyramid</source>
      <translation>Пирамида</translation>
    </message>
    <message>
      <source>Take the pyramid apart in pairs that add up to 13.</source>
      <translation>Разберите пирамиду парами, дающими в сумме 13.</translation>
    </message>
    <message>
      <source>Aces Up</source>
      <translation>Четыре туза</translation>
    </message>
    <message>
      <source>Discard the lower card of a suit until only the aces are left.</source>
      <translation>Убирайте младшую в масти, пока не останутся тузы.</translation>
    </message>
    <message>
      <source>Spider</source>
      <translation>Паук</translation>
    </message>
    <message>
      <source>Two packs: build eight suits from king down to ace.</source>
      <translation>Две колоды: восемь мастей от короля до туза.</translation>
    </message>
    <message>
      <source>Spiderette</source>
      <translation>Паучок</translation>
    </message>
    <message>
      <source>Spider with one pack, on the seven columns of Klondike.</source>
      <translation>«Паук» на одну колоду и семь столбцов «Косынки».</translation>
    </message>
    <message>
      <source>Simple Simon</source>
      <translation>Простак Саймон</translation>
    </message>
    <message>
      <source>Spider with every card in view and no stock. It is not simple.</source>
      <translation>Открытый «Паук» без колоды. Не так уж он и прост.</translation>
    </message>
    <message>
      <source>Scorpion</source>
      <translation>Скорпион</translation>
    </message>
    <message>
      <source>Move any card with all that lies on it, and untangle four suits.</source>
      <translation>Берите карту со всем, что на ней, и распутайте масти.</translation>
    </message>
    <message>
      <source>Wasp</source>
      <translation>Оса</translation>
    </message>
    <message>
      <source>A gentler Scorpion: an empty column takes anything.</source>
      <translation>«Скорпион» помягче: в пустой столбец — что угодно.</translation>
    </message>
    <message>
      <source>Yukon</source>
      <translation>Юкон</translation>
    </message>
    <message>
      <source>No stock: move any face-up card with all that lies on it.</source>
      <translation>Без колоды: берите открытую карту со всем, что на ней.</translation>
    </message>
    <message>
      <source>Russian</source>
      <extracomment>The name of a game: Russian Solitaire.</extracomment>
      <translation>Русский пасьянс</translation>
    </message>
    <message>
      <source>Yukon built in suit: few deals can be won.</source>
      <translation>«Юкон» по масти: сходится редкий расклад.</translation>
    </message>
    <message>
      <source>Grandfather</source>
      <extracomment>The name of a game.</extracomment>
      <translation>Дедушка</translation>
    </message>
    <message>
      <source>Groups move in suit, and two redeals keep the cards in order.</source>
      <translation>Группы ходят по масти; две пересдачи без тасовки.</translation>
    </message>
    <message>
      <source>Also called: {names}</source>
      <extracomment>{names} are a game's other names, in English.</extracomment>
      <translation>Другие названия: {names}</translation>
    </message>
    <message>
      <source>Deals that can be won: {share}</source>
      <translation>Решаемых раскладов: {share}</translation>
    </message>
    <message>
      <source>Won by the fair coach: {share}</source>
      <extracomment>The coach that sees no hidden card and never undoes a move.</extracomment>
      <translation>Побед у честного тренера: {share}</translation>
    </message>
    <message>
      <source>at least {percent}</source>
      <translation>не менее {percent}</translation>
    </message>
    <message>
      <source>nearly all</source>
      <extracomment>A share of deals.</extracomment>
      <translation>почти 100%</translation>
    </message>
    <message>
      <source>hardly any</source>
      <extracomment>A share of deals.</extracomment>
      <translation>почти нет</translation>
    </message>
  </context>
  <context>
    <name>GoalBar</name>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Ещё раз</translation>
    </message>
    <message>
      <source>Next Challenge</source>
      <translation>Следующее испытание</translation>
    </message>
    <message>
      <source>The coach has played, so this try does not count.</source>
      <translation>Играл тренер, поэтому попытка не засчитывается.</translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Цель достигнута!</translation>
    </message>
    <message>
      <source>That is over the limit. The goal can no longer be met.</source>
      <translation>Лимит превышен. Цели уже не достичь.</translation>
    </message>
    <message>
      <source>Too few moves are left. The goal can no longer be met.</source>
      <translation>Осталось слишком мало ходов. Цели уже не достичь.</translation>
    </message>
    <message>
      <source>The goal can no longer be met.</source>
      <translation>Цели уже не достичь.</translation>
    </message>
    <message>
      <source>U undoes, and Ctrl+R tries again.</source>
      <translation>U — отмена, Ctrl+R — ещё раз.</translation>
    </message>
    <message>
      <source>Goal: {progress}.</source>
      <extracomment>For a screen reader. {progress} is such as "12 of 28".</extracomment>
      <translation>Цель: {progress}.</translation>
    </message>
  </context>
  <context>
    <name>Goals</name>
    <message>
      <source>Easy Goal</source>
      <extracomment>A goal is a deal with a task.</extracomment>
      <translation>Лёгкая цель</translation>
    </message>
    <message>
      <source>Medium Goal</source>
      <translation>Средняя цель</translation>
    </message>
    <message>
      <source>Hard Goal</source>
      <translation>Трудная цель</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a deal, a goal or a puzzle is. Keep it short.</extracomment>
      <translation>Легко</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средне</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Трудно</translation>
    </message>
    <message>
      <source>Bring the four aces home.</source>
      <extracomment>"Home" is on the foundations.</extracomment>
      <translation>Отправьте в дом четыре туза.</translation>
    </message>
    <message>
      <source>Bring the four twos home.</source>
      <translation>Отправьте в дом четыре двойки.</translation>
    </message>
    <message>
      <source>Bring the four threes home.</source>
      <translation>Отправьте в дом четыре тройки.</translation>
    </message>
    <message>
      <source>Bring the four fives home.</source>
      <translation>Отправьте в дом четыре пятёрки.</translation>
    </message>
    <message>
      <source>Bring the four sevens home.</source>
      <translation>Отправьте в дом четыре семёрки.</translation>
    </message>
    <message>
      <source>Moves: {used} of {allowed}</source>
      <translation>Ходы: {used} из {allowed}</translation>
    </message>
    <message>
      <source>Pass: {used} of {allowed}</source>
      <extracomment>A pass is one run through the stock.</extracomment>
      <translation>Проход: {used} из {allowed}</translation>
    </message>
    <message>
      <source>Draws: {used} of {allowed}</source>
      <extracomment>Cards turned from the stock.</extracomment>
      <translation>Из колоды: {used} из {allowed}</translation>
    </message>
    <message>
      <source>Cells: {used} of {allowed}</source>
      <translation>Ячейки: {used} из {allowed}</translation>
    </message>
    <message>
      <source>{done} of {needed}</source>
      <extracomment>Progress, such as "12 of 28".</extracomment>
      <translation>{done} из {needed}</translation>
    </message>
    <message>
      <source>Win the game.</source>
      <translation>Выиграйте партию.</translation>
    </message>
    <message numerus="yes">
      <source>Bring %n card(s) home.</source>
      <translation>
        <numerusform>Отправьте в дом %n карту.</numerusform>
        <numerusform>Отправьте в дом %n карты.</numerusform>
        <numerusform>Отправьте в дом %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Clear %n card(s) from the table.</source>
      <translation>
        <numerusform>Уберите со стола %n карту.</numerusform>
        <numerusform>Уберите со стола %n карты.</numerusform>
        <numerusform>Уберите со стола %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Complete %n suit(s).</source>
      <translation>
        <numerusform>Соберите %n масть.</numerusform>
        <numerusform>Соберите %n масти.</numerusform>
        <numerusform>Соберите %n мастей.</numerusform>
      </translation>
    </message>
    <message>
      <source>Reach a score of {score}.</source>
      <translation>Доведите счёт до {score}.</translation>
    </message>
    <message numerus="yes">
      <source>Play %n card(s) in a row, with no draw.</source>
      <translation>
        <numerusform>Снимите %n карту подряд, не беря из колоды.</numerusform>
        <numerusform>Снимите %n карты подряд, не беря из колоды.</numerusform>
        <numerusform>Снимите %n карт подряд, не беря из колоды.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Turn up %n face-down card(s) in the columns.</source>
      <translation>
        <numerusform>Откройте в столбцах %n закрытую карту.</numerusform>
        <numerusform>Откройте в столбцах %n закрытые карты.</numerusform>
        <numerusform>Откройте в столбцах %n закрытых карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Empty the reserve.</source>
      <translation>Разберите резерв.</translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n move(s).</source>
      <translation>
        <numerusform>Сделайте не больше %n хода.</numerusform>
        <numerusform>Сделайте не больше %n ходов.</numerusform>
        <numerusform>Сделайте не больше %n ходов.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Make at most %n pass(es) through the stock.</source>
      <translation>
        <numerusform>Пройдите колоду не больше %n раза.</numerusform>
        <numerusform>Пройдите колоду не больше %n раз.</numerusform>
        <numerusform>Пройдите колоду не больше %n раз.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Draw at most %n card(s).</source>
      <translation>
        <numerusform>Возьмите из колоды не больше %n карты.</numerusform>
        <numerusform>Возьмите из колоды не больше %n карт.</numerusform>
        <numerusform>Возьмите из колоды не больше %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Use at most %n cell(s) at a time.</source>
      <translation>
        <numerusform>Занимайте не больше %n ячейки сразу.</numerusform>
        <numerusform>Занимайте не больше %n ячеек сразу.</numerusform>
        <numerusform>Занимайте не больше %n ячеек сразу.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Habits</name>
    <message>
      <source>Don't send a card up too early</source>
      <extracomment>The titles of habits: short rules of thumb, as advice to the player.</extracomment>
      <translation>Не спешите отправлять карту в дом</translation>
    </message>
    <message>
      <source>Mind the stock's threes</source>
      <translation>Следите, как колода делится по три</translation>
    </message>
    <message>
      <source>Go for the hidden cards</source>
      <translation>Добирайтесь до закрытых карт</translation>
    </message>
    <message>
      <source>Work off the reserve first</source>
      <translation>Сначала разбирайте резерв</translation>
    </message>
    <message>
      <source>Save a place for the card that needs it</source>
      <translation>Берегите место для карты, которой оно нужно</translation>
    </message>
    <message>
      <source>Keep cells free</source>
      <translation>Держите ячейки свободными</translation>
    </message>
    <message>
      <source>Don't bury a card that you need</source>
      <translation>Не закрывайте нужную карту</translation>
    </message>
    <message>
      <source>Win an empty column, and keep it</source>
      <translation>Освободите столбец и берегите его</translation>
    </message>
    <message>
      <source>Dig for the low cards</source>
      <translation>Добирайтесь до младших карт</translation>
    </message>
    <message>
      <source>Build in suit</source>
      <translation>Кладите масть к масти</translation>
    </message>
    <message>
      <source>Make your moves before you deal</source>
      <translation>Сначала ходы, потом сдача</translation>
    </message>
    <message>
      <source>You know from an earlier pass what the draws will bring: {cards}.</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>По прошлому проходу вы знаете, какие карты выйдут из колоды: {cards}.</translation>
    </message>
    <message>
      <source>Leave a card in the columns while a lower one may still need to be built on it.</source>
      <translation>Оставляйте карту в столбце, пока на неё может понадобиться положить младшую.</translation>
    </message>
    <message>
      <source>A card on a foundation is no longer a place for anything. Before you send one up, look for the cards that could go on it. If they are home, or lie well already, it can go.</source>
      <translation>Карта в доме уже не служит местом для других. Прежде чем отправить её туда, найдите карты, которые могли бы на неё лечь. Если они уже в доме или хорошо пристроены, её можно отправлять.</translation>
    </message>
    <message>
      <source>Before you take a card from the waste, work out what the next pass will turn up.</source>
      <translation>Прежде чем брать карту из сброса, прикиньте, что выйдет на следующем проходе.</translation>
    </message>
    <message>
      <source>With three cards to a draw, you can reach only every third card. Taking one shifts all those that come after it. That can bring up a card that you need, or hide one.</source>
      <translation>В игре по три карты доступна лишь каждая третья. Стоит взять одну, и все следующие за ней сдвигаются. Так нужная карта может выйти, а может и спрятаться.</translation>
    </message>
    <message>
      <source>When two cards could take one place, give it to the one that lies on more hidden cards.</source>
      <translation>Если на одно место подходят две карты, отдайте его той, под которой больше закрытых.</translation>
    </message>
    <message>
      <source>Games are lost with cards still face down, most often in the longest columns. The stock comes round again, but a place in a column may not.</source>
      <translation>Партии проигрывают из-за карт, оставшихся закрытыми, — чаще всего в самых длинных столбцах. Колода пойдёт по кругу ещё раз, а место в столбце может больше не появиться.</translation>
    </message>
    <message>
      <source>When the reserve's card and another could take one place, give it to the reserve's.</source>
      <translation>Если на одно место подходят карта из резерва и какая-то другая, отдайте его карте из резерва.</translation>
    </message>
    <message>
      <source>Only the top card of the reserve can be played, and every card under it waits for that one. A card in the waste will come round again.</source>
      <translation>В резерве играет только верхняя карта, и все, что под ней, ждут её. А карта из сброса выйдет снова.</translation>
    </message>
    <message>
      <source>Do not build a card just because it fits. Ask which card needs the place most.</source>
      <translation>Не кладите карту лишь потому, что она подходит. Подумайте, какой карте это место нужнее.</translation>
    </message>
    <message>
      <source>Few cards fit on any one card, and the first to land shuts the others out. Give the place to the card that frees another, or that lets more cards follow.</source>
      <translation>На каждую карту подходят лишь немногие, и первая же закрывает дорогу остальным. Отдайте место той, которая освободит другую карту или за которой пойдёт больше карт.</translation>
    </message>
    <message>
      <source>Put a card in a cell only when you can see how it will come out again.</source>
      <translation>Кладите карту в ячейку, только если видите, как она оттуда выйдет.</translation>
    </message>
    <message>
      <source>Each free cell lets you move one more card at a time. With the cells full, you can neither move a run nor dig, and that is how most games are lost.</source>
      <translation>Каждая свободная ячейка позволяет перенести за раз на одну карту больше. Когда ячейки заняты, нельзя ни перенести цепочку, ни добраться до нужной карты, — так и проигрывают большинство партий.</translation>
    </message>
    <message>
      <source>Before you build on a column, see which of its cards you will need soon.</source>
      <translation>Прежде чем класть карту в столбец, посмотрите, какие из его карт скоро понадобятся.</translation>
    </message>
    <message>
      <source>Every card that you add must come off again before you can reach those under it. Build on the columns that hold high cards, and leave the way open to the low ones.</source>
      <translation>Каждую положенную карту придётся снять, чтобы добраться до тех, что под ней. Кладите карты в столбцы со старшими картами, а путь к младшим оставляйте открытым.</translation>
    </message>
    <message>
      <source>Spend your cells on reaching the cards that the foundations need next.</source>
      <translation>Тратьте ячейки на то, чтобы добраться до карт, чья очередь идти в дом.</translation>
    </message>
    <message>
      <source>A card that goes up leaves the table for good, and lets the next one follow. Digging anywhere else uses up room and gives none back.</source>
      <translation>Карта, ушедшая в дом, покидает стол навсегда и открывает дорогу следующей. Раскопки в других местах лишь отнимают простор и ничего не возвращают.</translation>
    </message>
    <message>
      <source>Use an empty column to sort your cards, and fill it for good only when that work is done.</source>
      <translation>Сортируйте карты через пустой столбец и занимайте его насовсем, только когда закончите.</translation>
    </message>
    <message>
      <source>An empty column takes any card, so a mixed run can pass through it one part at a time. It can do that again and again, until you leave a card in it.</source>
      <translation>В пустой столбец можно положить любую карту, поэтому разномастную цепочку можно перенести через него по частям. И так сколько угодно раз, пока вы не оставите в нём карту.</translation>
    </message>
    <message>
      <source>Build on the same suit where you can, and think twice before you cover a card with another suit.</source>
      <translation>По возможности кладите масть к масти и дважды подумайте, прежде чем закрыть карту другой мастью.</translation>
    </message>
    <message>
      <source>Only cards of one suit move together. A card of another suit locks those under it until it finds a second place, so make their moves first.</source>
      <translation>Вместе переносятся только карты одной масти. Карта другой масти запирает те, что под ней, пока ей не найдётся новое место, поэтому сначала сходите ими.</translation>
    </message>
    <message>
      <source>Deal a new row only when no useful move is left.</source>
      <translation>Сдавайте новый ряд, только когда полезных ходов не осталось.</translation>
    </message>
    <message>
      <source>A new row covers every column, mostly with cards that do not fit. First turn up what you can, and join the runs of each suit.</source>
      <translation>Новый ряд закрывает все столбцы, и чаще всего неподходящими картами. Сначала откройте всё, что можно, и соедините цепочки одной масти.</translation>
    </message>
    <message>
      <source>Good habits</source>
      <extracomment>The title of a page: rules of thumb that good players keep to.</extracomment>
      <translation>Принципы хорошей игры</translation>
    </message>
    <message>
      <source>Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a worked example. They are here because a player who ignores them loses more games.</source>
      <translation>Большинство ошибок нарушает один из этих принципов. Их называют подсказки и разборы, и к каждому есть пример с объяснением. Они собраны здесь потому, что тот, кто ими пренебрегает, проигрывает чаще.</translation>
    </message>
    <message>
      <source>In {deal}, the arrow shows a tempting move: {move}.</source>
      <extracomment>{deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.</extracomment>
      <translation>В партии «{deal}» стрелка показывает заманчивый ход: {move}.</translation>
    </message>
    <message>
      <source>The table, with an arrow for the tempting move.</source>
      <extracomment>Describes a picture to a screen reader.</extracomment>
      <translation>Стол со стрелкой, которая показывает заманчивый ход.</translation>
    </message>
    <message>
      <source>An example</source>
      <extracomment>The headings of a habit's page.</extracomment>
      <translation>Пример</translation>
    </message>
    <message>
      <source>The better way</source>
      <translation>Как лучше</translation>
    </message>
    <message>
      <source>All the habits</source>
      <translation>Все принципы</translation>
    </message>
  </context>
  <context>
    <name>HallOfFameDialog</name>
    <message>
      <source>You</source>
      <extracomment>The name of a player who has given none.</extracomment>
      <translation>Вы</translation>
    </message>
    <message>
      <source>Fastest</source>
      <translation>Лучшее время</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Меньше всего ходов</translation>
    </message>
    <message>
      <source>Best score</source>
      <translation>Лучший счёт</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>In a ranking.</extracomment>
      <translation>Место</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Игрок</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Месяц</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Пасьянс</translation>
    </message>
    <message>
      <source>Mystery Word</source>
      <translation>Слово месяца</translation>
    </message>
    <message>
      <source>Solved By</source>
      <translation>Кто разгадал</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Чтение...</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Всё время</translation>
    </message>
    <message>
      <source>{game} Hall of Fame</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Зал славы: {game}</translation>
    </message>
    <message>
      <source>Wins without help come first.</source>
      <translation>Победы без помощи идут первыми.</translation>
    </message>
    <message>
      <source>No wins here yet. Win a game, or import a Report Card.</source>
      <translation>Побед пока нет. Выиграйте партию или импортируйте грамоту.</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Время {time}, ходов: {moves}</translation>
    </message>
    <message>
      <source>Time {time}, moves {moves}, score {score}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Время {time}, ходов: {moves}, счёт {score}</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Грамоты (*{suffix})</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Все файлы (*)</translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Импорт грамот</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Экспорт в CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
      <source>Hall of Fame</source>
      <translation>Зал славы</translation>
    </message>
    <message>
      <source>Best &amp;Wins</source>
      <translation>&amp;Лучшие победы</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Пасьянс:</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>П&amp;равила:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>&amp;Period:</source>
      <translation>П&amp;ериод:</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>Период</translation>
    </message>
    <message>
      <source>Rank &amp;by:</source>
      <translation>П&amp;орядок:</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Порядок</translation>
    </message>
    <message>
      <source>Best wins</source>
      <translation>Лучшие победы</translation>
    </message>
    <message>
      <source>&amp;Mystery Words</source>
      <translation>&amp;Слова месяца</translation>
    </message>
    <message>
      <source>Monthly Mysteries solved</source>
      <translation>Разгаданные тайны месяца</translation>
    </message>
    <message>
      <source>Win every deal of a Monthly Mystery to earn its word.</source>
      <translation>Выиграйте все расклады тайны месяца, чтобы получить её слово.</translation>
    </message>
    <message>
      <source>&amp;Import Report Cards...</source>
      <translation>&amp;Импорт грамот...</translation>
    </message>
    <message>
      <source>Take in the wins that other players have sent you</source>
      <translation>Принять победы, которые прислали другие игроки</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Экспорт в CSV...</translation>
    </message>
  </context>
  <context>
    <name>HallStore</name>
    <message>
      <source>Every win that could be read has been kept.</source>
      <translation>Все победы, которые удалось прочитать, сохранены.</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>The table of {game}, as it is dealt.</source>
      <extracomment>Describes a picture to a screen reader. {game} is such as "Klondike".</extracomment>
      <translation>Стол пасьянса «{game}» сразу после сдачи.</translation>
    </message>
    <message>
      <source>The object</source>
      <extracomment>The headings of a game's page.</extracomment>
      <translation>Цель</translation>
    </message>
    <message>
      <source>The deal</source>
      <translation>Расклад</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Параметры</translation>
    </message>
    <message>
      <source>Tips</source>
      <translation>Советы</translation>
    </message>
    <message>
      <source>Try It</source>
      <translation>Попробовать</translation>
    </message>
    <message>
      <source>{link}: learn the rules on the real table, in a few guided moves. Your own game waits.</source>
      <extracomment>{link} is "Try It".</extracomment>
      <translation>{link}: изучите правила за настоящим столом, сделав несколько ходов с подсказками. Ваша партия подождёт.</translation>
    </message>
    <message>
      <source>You can play with {mouse} or with {keyboard}.</source>
      <extracomment>{mouse} and {keyboard} are links, with the next two texts.</extracomment>
      <translation>Играть можно {mouse} или {keyboard}.</translation>
    </message>
    <message>
      <source>the mouse</source>
      <translation>мышью</translation>
    </message>
    <message>
      <source>the keyboard</source>
      <translation>с клавиатуры</translation>
    </message>
    <message>
      <source>One click plays a card.</source>
      <translation>Ход делается одним щелчком.</translation>
    </message>
    <message>
      <source>The help file {file} cannot be read ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Не удаётся прочитать файл справки {file} ({reason}).</translation>
    </message>
    <message>
      <source>This page has not been translated yet, so it is in English.</source>
      <translation>Эта страница ещё не переведена, поэтому показана по-английски.</translation>
    </message>
    <message>
      <source>The English page has changed since this translation was made from it.</source>
      <translation>Английская страница изменилась после того, как был сделан этот перевод.</translation>
    </message>
    <message>
      <source>it is damaged</source>
      <extracomment>The {reason} that a help file cannot be read.</extracomment>
      <translation>он повреждён</translation>
    </message>
    <message>
      <source>a about am an and are be can can't could do does for from get how i if in is it me my of on or please should that the there this to was way what when where which why will with you</source>
      <extracomment>Not shown. The small words of a question, which the help's search passes over.</extracomment>
      <translation>а бы был была было быть в во вы где да для до его если есть же за зачем и из или их к как какая какие какой когда ли меня мне мной могу можно мой мои моя на надо не нельзя но нужно о об от по пожалуйста почему при с сделать со так такое там то у что чтобы эта эти это этот я</translation>
    </message>
  </context>
  <context>
    <name>Help contents</name>
    <message>
      <source>Welcome to SolonQt</source>
      <translation>Добро пожаловать в SolonQt</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>Окно игры</translation>
    </message>
    <message>
      <source>The games</source>
      <translation>Пасьянсы</translation>
    </message>
    <message>
      <source>Deals and options</source>
      <translation>Расклады и параметры</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>The coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Сегодня</translation>
    </message>
    <message>
      <source>Awards</source>
      <translation>Награды</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Задачник</translation>
    </message>
    <message>
      <source>Saving and sharing</source>
      <translation>Сохранение и обмен</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>Secret words</source>
      <translation>Секретные слова</translation>
    </message>
    <message>
      <source>Appearance and access</source>
      <translation>Оформление и доступность</translation>
    </message>
    <message>
      <source>Other decks and your pictures</source>
      <translation>Другие колоды и свои картинки</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Сообщения</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Термины</translation>
    </message>
    <message>
      <source>Changing games</source>
      <translation>Смена пасьянса</translation>
    </message>
  </context>
  <context>
    <name>Help pictures</name>
    <message>
      <source>Redeal</source>
      <extracomment>The labels of piles in the manual's pictures.</extracomment>
      <translation>Пересдача</translation>
    </message>
    <message>
      <source>Discard pile</source>
      <translation>Отбой</translation>
    </message>
    <message>
      <source>Finished suits</source>
      <translation>Собранные масти</translation>
    </message>
    <message>
      <source>Fans</source>
      <translation>Веера</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Колода</translation>
    </message>
    <message>
      <source>Waste</source>
      <translation>Сброс</translation>
    </message>
    <message>
      <source>Reserve</source>
      <translation>Резерв</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>Ячейки</translation>
    </message>
    <message>
      <source>Foundations</source>
      <translation>Дома</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Столбцы</translation>
    </message>
    <message>
      <source>Scorecard</source>
      <translation>Карточка счёта</translation>
    </message>
  </context>
  <context>
    <name>HelpWindow</name>
    <message>
      <source>Help page</source>
      <translation>Страница справки</translation>
    </message>
    <message>
      <source>{title} - SolonQt Help</source>
      <translation>{title} — Справка SolonQt</translation>
    </message>
    <message>
      <source>Topics f&amp;ound: {count}</source>
      <translation>Найдено &amp;тем: {count}</translation>
    </message>
    <message>
      <source>C&amp;ontents:</source>
      <translation>&amp;Содержание:</translation>
    </message>
    <message>
      <source>The page could not be printed.</source>
      <translation>Не удалось напечатать страницу.</translation>
    </message>
    <message>
      <source>You can play on. Installing SolonQt again restores the file.</source>
      <translation>Можно играть дальше. Переустановка SolonQt восстановит файл.</translation>
    </message>
    <message>
      <source>SolonQt Help</source>
      <translation>Справка SolonQt</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Назад</translation>
    </message>
    <message>
      <source>The page before (Alt+Left)</source>
      <translation>Предыдущая страница (Alt+Влево)</translation>
    </message>
    <message>
      <source>&amp;Forward</source>
      <translation>&amp;Вперёд</translation>
    </message>
    <message>
      <source>The page after (Alt+Right)</source>
      <translation>Следующая страница (Alt+Вправо)</translation>
    </message>
    <message>
      <source>Zoom O&amp;ut</source>
      <translation>&amp;Мельче</translation>
    </message>
    <message>
      <source>Smaller text (Ctrl+-)</source>
      <translation>Уменьшить текст (Ctrl+-)</translation>
    </message>
    <message>
      <source>Zoom &amp;In</source>
      <translation>&amp;Крупнее</translation>
    </message>
    <message>
      <source>Larger text (Ctrl++)</source>
      <translation>Увеличить текст (Ctrl++)</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>П&amp;ечать...</translation>
    </message>
    <message>
      <source>Print this page (Ctrl+P)</source>
      <translation>Напечатать эту страницу (Ctrl+P)</translation>
    </message>
    <message>
      <source>&amp;Close</source>
      <translation>&amp;Закрыть</translation>
    </message>
    <message>
      <source>Return to the game (Escape)</source>
      <translation>Вернуться к игре (Esc)</translation>
    </message>
    <message>
      <source>&amp;Search:</source>
      <translation>&amp;Поиск:</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Поиск</translation>
    </message>
    <message>
      <source>A word or a question</source>
      <translation>Слово или вопрос</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Содержание</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Тема</translation>
    </message>
    <message>
      <source>Topics found</source>
      <translation>Найденные темы</translation>
    </message>
  </context>
  <context>
    <name>Hints</name>
    <message>
      <source>It is part of a sure win.</source>
      <translation>Это шаг к верной победе.</translation>
    </message>
    <message>
      <source>It is worth doing before the redeal.</source>
      <translation>Это стоит сделать до пересдачи.</translation>
    </message>
    <message>
      <source>It is worth doing before new cards are dealt.</source>
      <translation>Это стоит сделать до сдачи новых карт.</translation>
    </message>
    <message>
      <source>It begins a way to the hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Это первый шаг к закрытой карте {pile:in}.</translation>
    </message>
    <message>
      <source>It begins a way to the next hidden card.</source>
      <translation>Это первый шаг к следующей закрытой карте.</translation>
    </message>
    <message>
      <source>This is a best guess.</source>
      <translation>Это лишь догадка.</translation>
    </message>
    <message>
      <source>The coach sees no useful move.</source>
      <translation>Тренер не видит полезных ходов.</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>Партия уже выиграна.</translation>
    </message>
    <message>
      <source>The coach looked at face-down cards for this hint.</source>
      <translation>Для этой подсказки тренер посмотрел закрытые карты.</translation>
    </message>
    <message>
      <source>The coach looked at what a redeal will bring for this hint.</source>
      <translation>Для этой подсказки тренер посмотрел, что даст пересдача.</translation>
    </message>
    <message>
      <source>The chance would fall from {before}% to {after}%.</source>
      <translation>Шанс упал бы с {before}% до {after}%.</translation>
    </message>
    <message>
      <source>Draw from the stock.</source>
      <translation>Возьмите из колоды.</translation>
    </message>
    <message>
      <source>Turn the waste over.</source>
      <translation>Переверните сброс.</translation>
    </message>
    <message>
      <source>Redeal.</source>
      <extracomment>An order: gather the cards and deal them again.</extracomment>
      <translation>Пересдайте карты.</translation>
    </message>
    <message>
      <source>Deal a new row.</source>
      <translation>Сдайте новый ряд.</translation>
    </message>
    <message>
      <source>Pair the {card} with the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Снимите {card:acc} в паре с {other:ins}.</translation>
    </message>
    <message>
      <source>Remove the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Снимите {card:acc}.</translation>
    </message>
    <message>
      <source>Play the {card} to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Отправьте {card:acc} в дом.</translation>
    </message>
    <message>
      <source>Discard the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Уберите {card:acc} в отбой.</translation>
    </message>
    <message>
      <source>Play the {card}.</source>
      <extracomment>Onto the discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Снимите {card:acc}.</translation>
    </message>
    <message>
      <source>Take the {card} back to {pile}.</source>
      <extracomment>From a foundation. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Верните {card:acc} {pile:to}.</translation>
    </message>
    <message>
      <source>Move the {card} from {source} to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Переложите {card:acc} {source:from} {pile:to}.</translation>
    </message>
    <message>
      <source>Move the {card} to {pile}.</source>
      <extracomment>{card} is "five of clubs"; {pile} is "column 3", "fan 3" or "cell 1".</extracomment>
      <translation>Переложите {card:acc} {pile:to}.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows, in the next pass.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Берите из колоды, пока на следующем проходе не выйдет {card}.</translation>
    </message>
    <message>
      <source>Draw until the {card} shows.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Берите из колоды, пока не выйдет {card}.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s), counting the turn of the waste.</source>
      <extracomment>Turning the waste over is one of the draws that are counted.</extracomment>
      <translation>
        <numerusform>Возьмите из колоды %n раз, считая переворот сброса.</numerusform>
        <numerusform>Возьмите из колоды %n раза, считая переворот сброса.</numerusform>
        <numerusform>Возьмите из колоды %n раз, считая переворот сброса.</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw twice.</source>
      <translation>Возьмите из колоды дважды.</translation>
    </message>
    <message numerus="yes">
      <source>Draw %n time(s).</source>
      <translation>
        <numerusform>Возьмите из колоды %n раз.</numerusform>
        <numerusform>Возьмите из колоды %n раза.</numerusform>
        <numerusform>Возьмите из колоды %n раз.</numerusform>
      </translation>
    </message>
    <message>
      <source>That wins the game.</source>
      <translation>Этот ход выигрывает партию.</translation>
    </message>
    <message>
      <source>That brings new cards into play.</source>
      <translation>Так в игру войдут новые карты.</translation>
    </message>
    <message>
      <source>That brings up a card to play.</source>
      <translation>Так выйдет карта, которой можно сыграть.</translation>
    </message>
    <message>
      <source>The {card} can then be removed.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Затем можно будет снять {card:acc}.</translation>
    </message>
    <message>
      <source>The {card} can then go to the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Затем можно будет отправить {card:acc} в дом.</translation>
    </message>
    <message>
      <source>The {card} can then go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Затем можно будет положить {card:acc} {pile:to}.</translation>
    </message>
    <message>
      <source>The {card} can then be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Затем можно будет снять {card:acc}.</translation>
    </message>
    <message>
      <source>That shows more of the stock; the columns can wait.</source>
      <translation>Так вы узнаете новые карты колоды; столбцы подождут.</translation>
    </message>
    <message>
      <source>That shows more of the stock.</source>
      <translation>Так вы узнаете новые карты колоды.</translation>
    </message>
    <message>
      <source>That opens a gap after the settled cards of each row.</source>
      <translation>Так в каждом ряду появится пустое место за картами, стоящими на своих местах.</translation>
    </message>
    <message>
      <source>That gives the buried cards another chance.</source>
      <translation>Так у запертых карт появится новый шанс.</translation>
    </message>
    <message>
      <source>That completes a suit.</source>
      <translation>Так масть будет собрана.</translation>
    </message>
    <message>
      <source>That brings out a reserve card.</source>
      <translation>Так выйдет карта из резерва.</translation>
    </message>
    <message>
      <source>That brings in a card from the stock.</source>
      <translation>Так из колоды выйдет новая карта.</translation>
    </message>
    <message>
      <source>That brings in new cards from the stock.</source>
      <translation>Так из колоды придут новые карты.</translation>
    </message>
    <message>
      <source>That turns up more than one hidden card.</source>
      <translation>Так перевернётся сразу несколько закрытых карт.</translation>
    </message>
    <message>
      <source>That shows the next reserve card.</source>
      <translation>Так откроется следующая карта резерва.</translation>
    </message>
    <message>
      <source>That clears the reserve.</source>
      <translation>Так резерв будет разобран.</translation>
    </message>
    <message>
      <source>It is safe there: no card needs it.</source>
      <extracomment>On the foundation: no card will need to be built on it.</extracomment>
      <translation>Это безопасно: на столе эта карта больше не нужна.</translation>
    </message>
    <message>
      <source>That builds up its suit.</source>
      <translation>Так продвинется сбор этой масти.</translation>
    </message>
    <message>
      <source>That leaves less to clear.</source>
      <translation>Так на столе останется меньше карт.</translation>
    </message>
    <message>
      <source>That thins out the stock.</source>
      <translation>Так в колоде станет меньше карт.</translation>
    </message>
    <message>
      <source>That frees a cell.</source>
      <translation>Так освободится ячейка.</translation>
    </message>
    <message>
      <source>That empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Так освободится {pile}.</translation>
    </message>
    <message>
      <source>That makes a longer run.</source>
      <extracomment>A run is cards in sequence that can move together.</extracomment>
      <translation>Так цепочка станет длиннее.</translation>
    </message>
    <message>
      <source>That puts it in sequence.</source>
      <extracomment>The card comes to lie by the one that it follows.</extracomment>
      <translation>Так карта ляжет по порядку.</translation>
    </message>
    <message>
      <source>That uncovers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так вы освободите {card:acc}.</translation>
    </message>
    <message>
      <source>That brings one more card into play.</source>
      <translation>Так в игру войдёт ещё одна карта.</translation>
    </message>
    <message>
      <source>That completes the {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Этим ходом завершается {pile}.</translation>
    </message>
    <message>
      <source>That settles it in its row.</source>
      <extracomment>A settled card is in its final place in its row.</extracomment>
      <translation>Так карта встанет на своё место в ряду.</translation>
    </message>
    <message>
      <source>That builds up a series.</source>
      <extracomment>A series is 4, 7, 10, king, or the like.</extracomment>
      <translation>Это продолжает серию.</translation>
    </message>
    <message>
      <source>That starts a series.</source>
      <translation>Это начинает серию.</translation>
    </message>
    <message>
      <source>That turns up a hidden card, and keeps to one suit.</source>
      <translation>Так перевернётся закрытая карта, а масти не смешаются.</translation>
    </message>
    <message>
      <source>That turns up the last hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>Так перевернётся последняя закрытая карта {pile:in}.</translation>
    </message>
    <message>
      <source>That turns up a hidden card.</source>
      <translation>Так перевернётся закрытая карта.</translation>
    </message>
    <message>
      <source>The {card} can then follow it.</source>
      <extracomment>Onto the same foundation or discard pile. {card} is such as "five of clubs".</extracomment>
      <translation>Следом сможет пойти {card}.</translation>
    </message>
    <message>
      <source>That uncovers a card that outranks the {card}.</source>
      <extracomment>{card} is on top of another column, and lower than the card that is uncovered.</extracomment>
      <translation>Так откроется карта старше {card:gen}.</translation>
    </message>
    <message>
      <source>The {card} can then move there, which turns up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Затем туда ляжет {card}, и перевернётся закрытая карта.</translation>
    </message>
    <message>
      <source>That gives the {card} a place.</source>
      <extracomment>{card} can be built on the card that has just moved.</extracomment>
      <translation>Так появится место для {card:gen}.</translation>
    </message>
    <message>
      <source>That makes room for the {card}.</source>
      <extracomment>{card} can be built on the card that has just been uncovered.</extracomment>
      <translation>Так освободится место для {card:gen}.</translation>
    </message>
    <message>
      <source>That empties {pile} for the {card}.</source>
      <extracomment>{pile} is such as "column 3". {card} is such as "five of clubs".</extracomment>
      <translation>Так освободится {pile} для {card:gen}.</translation>
    </message>
    <message>
      <source>That changes the draws, so that the {card} shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top. {card} is such as "five of clubs".</extracomment>
      <translation>Так карты в колоде сдвинутся, и выйдет {card}.</translation>
    </message>
    <message>
      <source>That opens a gap for the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так освободится место для {card:gen}.</translation>
    </message>
    <message>
      <source>That helps to free the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Это поможет освободить {card:acc}.</translation>
    </message>
    <message>
      <source>That begins to dig out the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так вы начнёте добираться до {card:gen}.</translation>
    </message>
    <message>
      <source>That begins to dig for a hidden card.</source>
      <translation>Так вы начнёте добираться до закрытой карты.</translation>
    </message>
    <message>
      <source>That frees the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так {card} освободится и сможет уйти в дом.</translation>
    </message>
    <message>
      <source>That frees the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так освободится {card}.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} would lose.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Если снять {card:acc} в паре с {other:ins}, партия будет проиграна.</translation>
    </message>
    <message>
      <source>Pairing the {card} with the {other} is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Снять {card:acc} в паре с {other:ins} было бы слабее.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Можно положить {card:acc} {pile:to}, но это ведёт к проигрышу.</translation>
    </message>
    <message>
      <source>The {card} could go to {pile}, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Можно положить {card:acc} {pile:to}, но это слабее.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но это ведёт к проигрышу.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но это слабее.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that would lose.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно снять {card:acc}, но это ведёт к проигрышу.</translation>
    </message>
    <message>
      <source>The {card} could be played, but that is weaker.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно снять {card:acc}, но это слабее.</translation>
    </message>
    <message>
      <source>The {card} could be played, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно снять {card:acc}, но тренер этого не делает.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it will show again later.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но эта карта ещё выйдет позже.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but it can wait.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но это подождёт.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but the coach leaves it.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но тренер этого не делает.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but then the draws would skip the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Можно отправить {card:acc} в дом, но тогда из колоды не выйдет {other}.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws before you have seen them.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но тогда карты в колоде сдвинутся раньше, чем вы их увидите.</translation>
    </message>
    <message>
      <source>The {card} could go to the foundation, but that would change the draws that follow.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Можно отправить {card:acc} в дом, но тогда следующие карты в колоде сдвинутся.</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>Accuracy</source>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Accuracy (1.1)</source>
      <extracomment>A column: the accuracy as version 1.1 measured it. Keep it short.</extracomment>
      <translation>Точность (1.1)</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Повреждено</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message>
      <source>Wins admitted: {count}.</source>
      <translation>Принято побед: {count}.</translation>
    </message>
    <message>
      <source>They cannot be saved, and last only until the Hall is closed.</source>
      <extracomment>"They" are the wins that were admitted, however many.</extracomment>
      <translation>Сохранить их не удаётся: они пропадут, когда вы закроете Зал славы.</translation>
    </message>
    <message>
      <source>Refused: {reason}.</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Отклонено: {reason}.</translation>
    </message>
    <message>
      <source>Replaying the wins of {name}...</source>
      <extracomment>{name} is a player's name.</extracomment>
      <translation>Проверка побед игрока {name}...</translation>
    </message>
    <message>
      <source>Refused win {number}: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Победа {number} отклонена: {reason}</translation>
    </message>
    <message>
      <source>Admitted {game} #{deal}</source>
      <extracomment>{game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Принято: {game} № {deal}</translation>
    </message>
    <message>
      <source>{name}: {admitted} admitted, {known} already here, {refused} refused</source>
      <extracomment>Numbers of wins. If your grammar depends on them, write "admitted: 3". {name} is a player's name.</extracomment>
      <translation>{name} — принято: {admitted}, уже было: {known}, отклонено: {refused}</translation>
    </message>
    <message numerus="yes">
      <source>...and %n more</source>
      <extracomment>More wins than are listed.</extracomment>
      <translation>
        <numerusform>...и ещё %n</numerusform>
        <numerusform>...и ещё %n</numerusform>
        <numerusform>...и ещё %n</numerusform>
      </translation>
    </message>
    <message>
      <source>Import Report Cards</source>
      <translation>Импорт грамот</translation>
    </message>
    <message>
      <source>Wins replayed</source>
      <translation>Проверенные победы</translation>
    </message>
    <message>
      <source>What was admitted and refused</source>
      <translation>Что принято и что отклонено</translation>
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
      <translation>Esc Отмена</translation>
    </message>
    <message>
      <source>F2 New deal</source>
      <translation>F2 Новый расклад</translation>
    </message>
    <message>
      <source>F5 New game</source>
      <translation>F5 Новая игра</translation>
    </message>
    <message>
      <source>F8 Review</source>
      <translation>F8 Разбор</translation>
    </message>
    <message>
      <source>F1 Help</source>
      <translation>F1 Справка</translation>
    </message>
    <message>
      <source>Arrows Move</source>
      <translation>Стрелки Выбор</translation>
    </message>
    <message>
      <source>Space Put down</source>
      <translation>Пробел Положить</translation>
    </message>
    <message>
      <source>Backspace Erase</source>
      <translation>Backspace Стереть</translation>
    </message>
    <message>
      <source>{keys} Suit</source>
      <extracomment>{keys} is keys to press.</extracomment>
      <translation>{keys} Масть</translation>
    </message>
    <message>
      <source>Enter Confirm</source>
      <extracomment>"or another digit" follows this.</extracomment>
      <translation>Enter Подтвердить</translation>
    </message>
    <message>
      <source>or another digit</source>
      <translation>или ещё цифра</translation>
    </message>
    <message>
      <source>{keys} To</source>
      <extracomment>{keys} are the keys that a typed move can go to, such as "1-7 F".</extracomment>
      <translation>{keys} Куда</translation>
    </message>
    <message>
      <source>{keys} From</source>
      <extracomment>{keys} are the keys that a typed move can start from, such as "1-7 S".</extracomment>
      <translation>{keys} Откуда</translation>
    </message>
    <message>
      <source>U Undo</source>
      <translation>U Отменить</translation>
    </message>
    <message>
      <source>P Peek</source>
      <translation>P Подсмотреть</translation>
    </message>
    <message>
      <source>A Finish</source>
      <translation>A Автосбор</translation>
    </message>
    <message>
      <source>H Hint</source>
      <translation>H Подсказка</translation>
    </message>
    <message>
      <source>Esc End</source>
      <translation>Esc Завершить</translation>
    </message>
    <message>
      <source>L List moves</source>
      <translation>L Список ходов</translation>
    </message>
    <message>
      <source>D Deal a row</source>
      <translation>D Сдать ряд</translation>
    </message>
    <message>
      <source>D Redeal</source>
      <translation>D Пересдать</translation>
    </message>
    <message>
      <source>D Draw</source>
      <translation>D Взять</translation>
    </message>
  </context>
  <context>
    <name>KeysPicture</name>
    <message>
      <source>Move from: 3   Move to: F</source>
      <extracomment>In a picture of a typed move, with room for 30 letters. 3 and F are keys, and stay.</extracomment>
      <translation>Откуда: 3   Куда: F</translation>
    </message>
  </context>
  <context>
    <name>Labels</name>
    <message>
      <source>{game} #{deal}</source>
      <extracomment>The title of a deal, such as "Klondike #24". Use your language's sign for "number". {game} is such as "Klondike". {deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>{game} № {deal}</translation>
    </message>
    <message>
      <source>{game} (given cards)</source>
      <extracomment>The title of a game that was given card by card, and so has no deal number. {game} is such as "Klondike".</extracomment>
      <translation>{game} (заданные карты)</translation>
    </message>
  </context>
  <context>
    <name>Lamp</name>
    <message>
      <source>Winnable: thinking</source>
      <translation>Выигрыш: думаю</translation>
    </message>
    <message>
      <source>Winnable: yes</source>
      <translation>Выигрыш: есть</translation>
    </message>
    <message>
      <source>Winnable: no</source>
      <translation>Выигрыш: нет</translation>
    </message>
    <message>
      <source>Winnable: don't know</source>
      <translation>Выигрыш: не знаю</translation>
    </message>
    <message>
      <source>Winnable: error</source>
      <translation>Выигрыш: ошибка</translation>
    </message>
  </context>
  <context>
    <name>LanguageMenu</name>
    <message>
      <source>&amp;System</source>
      <extracomment>The language that the system is set to.</extracomment>
      <translation>&amp;Как в системе</translation>
    </message>
    <message>
      <source>Follow the language of your system</source>
      <translation>Использовать язык системы</translation>
    </message>
    <message>
      <source>Show SolonQt in this language</source>
      <translation>Переключить SolonQt на этот язык</translation>
    </message>
  </context>
  <context>
    <name>Launch</name>
    <message>
      <source>SolonQt is already running, but it does not answer.</source>
      <translation>Программа SolonQt уже запущена, но не отвечает.</translation>
    </message>
  </context>
  <context>
    <name>Ledger</name>
    <message>
      <source>Every past game that could be read has been kept.</source>
      <translation>Все прошлые партии, которые удалось прочитать, сохранены.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Canfield</name>
    <message>
      <source>Your aim is to put every card on the foundations. The first card dealt was a 7, so in this deal each foundation starts with a 7. Send up the 7 of clubs.</source>
      <translation>Ваша цель — собрать все карты в домах. Первой выпала семёрка, поэтому в этом раскладе каждый дом начинается с семёрки. Отправьте в дом семёрку треф.</translation>
    </message>
    <message>
      <source>The empty column was filled at once from the reserve. The reserve's top card is in play too: the 8 of hearts follows its 7.</source>
      <translation>Пустой столбец сразу заполнился из резерва. Верхняя карта резерва тоже в игре: восьмёрка червей идёт на свою семёрку.</translation>
    </message>
    <message>
      <source>Columns go down in alternating colours, and they wrap round. So the red king goes on the black ace.</source>
      <translation>В столбцах карты идут по убыванию, с чередованием цвета и по кругу. Поэтому красный король ложится на чёрного туза.</translation>
    </message>
    <message>
      <source>Each column that you empty brings out a reserve card. Put the black queen on the red king.</source>
      <translation>Каждый освобождённый столбец забирает карту из резерва. Положите чёрную даму на красного короля.</translation>
    </message>
    <message>
      <source>And the red jack on the queen.</source>
      <translation>А красного валета — на даму.</translation>
    </message>
    <message>
      <source>A whole column may move at once. Take the ace, with all that lies on it, to the red 2.</source>
      <translation>Столбец можно перенести целиком. Переложите туза со всеми картами на нём на красную двойку.</translation>
    </message>
    <message>
      <source>A reserve card can also go on a column. Put the black 10 on the red jack.</source>
      <translation>Карту резерва можно положить и в столбец. Положите чёрную десятку на красного валета.</translation>
    </message>
    <message>
      <source>A column's top card may move alone, but not part of a column. Move the 10 to the other red jack.</source>
      <translation>Верхнюю карту столбца можно перенести отдельно, а часть столбца — нельзя. Переложите десятку на другого красного валета.</translation>
    </message>
    <message>
      <source>Click the stock to turn three cards onto the waste.</source>
      <translation>Щёлкните по колоде, чтобы открыть три карты в сброс.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. The 9 of hearts goes up. After the king, a foundation goes on with the ace.</source>
      <translation>Играть можно только верхней картой сброса. Девятка червей идёт в дом. После короля дом продолжается тузом.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Put the red 4 on the black 5.</source>
      <translation>Освободилась карта под ней. Положите красную четвёрку на чёрную пятёрку.</translation>
    </message>
    <message>
      <source>Those are the rules. When the stock is empty, click its place to go through it again. Work off the reserve first.</source>
      <translation>Таковы правила. Когда колода кончится, щёлкните по её месту, чтобы пройти её снова. В первую очередь разбирайте резерв.</translation>
    </message>
  </context>
  <context>
    <name>Lesson: Klondike</name>
    <message>
      <source>Your aim is to put every card on the four foundations. Each starts with an ace. Drag the ace of hearts there, or double-click it.</source>
      <translation>Ваша цель — собрать все карты в четырёх домах. Каждый начинается с туза. Перетащите туда туза червей или дважды щёлкните по нему.</translation>
    </message>
    <message>
      <source>In a column, a card goes on one that is a rank higher and of the other colour. Put the red 6 on the black 7.</source>
      <translation>В столбце карту кладут на следующую по старшинству карту другого цвета. Положите красную шестёрку на чёрную семёрку.</translation>
    </message>
    <message>
      <source>The hidden card turned up by itself. A foundation goes up in one suit, so the 2 of hearts follows its ace.</source>
      <translation>Закрытая карта перевернулась сама. Дом собирают в масть по возрастанию, поэтому за тузом идёт двойка червей.</translation>
    </message>
    <message>
      <source>Face-up cards can move together. Take the black 7, with the 6 on it, to the red 8.</source>
      <translation>Открытые карты можно переносить вместе. Переложите чёрную семёрку вместе с шестёркой на красную восьмёрку.</translation>
    </message>
    <message>
      <source>Only a king may go in an empty column. Move the king of spades there.</source>
      <translation>В пустой столбец можно положить только короля. Перенесите туда короля пик.</translation>
    </message>
    <message>
      <source>Build on it in the same way: the red queen goes on the black king.</source>
      <translation>Дальше всё так же: красная дама ложится на чёрного короля.</translation>
    </message>
    <message>
      <source>When the columns offer nothing, click the stock. It turns three cards onto the waste.</source>
      <translation>Если в столбцах ходов нет, щёлкните по колоде. В сброс откроются три карты.</translation>
    </message>
    <message>
      <source>Only the top card of the waste can be played. Put the black 5 on the red 6.</source>
      <translation>Играть можно только верхней картой сброса. Положите чёрную пятёрку на красную шестёрку.</translation>
    </message>
    <message>
      <source>That freed the card beneath it. Send the ace of clubs to its foundation.</source>
      <translation>Освободилась карта под ней. Отправьте туза треф в дом.</translation>
    </message>
    <message>
      <source>You may pass cards by. Keep clicking the stock until it is empty.</source>
      <translation>Карты можно пропускать. Щёлкайте по колоде, пока она не кончится.</translation>
    </message>
    <message>
      <source>Click its empty place to turn the waste over, and draw again.</source>
      <translation>Щёлкните по её пустому месту, чтобы перевернуть сброс, и возьмите карты снова.</translation>
    </message>
    <message>
      <source>Because you took two cards out, other cards come to the top this time. The 3 of hearts can go up.</source>
      <translation>Вы забрали две карты, поэтому теперь сверху оказываются другие. Тройку червей можно отправить в дом.</translation>
    </message>
    <message>
      <source>Those are all the rules. Turning up hidden cards is what wins.</source>
      <translation>Вот и все правила. Главное для победы — переворачивать закрытые карты.</translation>
    </message>
  </context>
  <context>
    <name>Lessons</name>
    <message>
      <source>Your aim: {goal}</source>
      <extracomment>{goal} is a sentence, such as "Move every card to the foundations."</extracomment>
      <translation>Ваша цель: {goal}</translation>
    </message>
    <message>
      <source>Those are all the rules, and this deal can be won.</source>
      <translation>Вот и все правила, а этот расклад можно выиграть.</translation>
    </message>
  </context>
  <context>
    <name>Lines</name>
    <message>
      <source>{line}, before its first move</source>
      <extracomment>{line} is "Your Line", "Better Line" or "Tempting Line".</extracomment>
      <translation>{line}, до первого хода</translation>
    </message>
    <message>
      <source>{line}, {number} of {count}: {move}</source>
      <extracomment>Such as "Better Line, 2 of 3: five of clubs to column 3". {move} is a move.</extracomment>
      <translation>{line}, {number} из {count}: {move}</translation>
    </message>
    <message>
      <source>The whole line</source>
      <extracomment>A heading over all the moves of a line.</extracomment>
      <translation>Вариант целиком</translation>
    </message>
    <message>
      <source>T&amp;empting Line</source>
      <extracomment>The moves that the player passed up, and was right to.</extracomment>
      <translation>&amp;Заманчивый вариант</translation>
    </message>
    <message>
      <source>&amp;Better Line</source>
      <extracomment>The moves that should have been played.</extracomment>
      <translation>&amp;Лучший вариант</translation>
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
      <translation>Вашу колоду использовать не удаётся, поэтому вернулись обычные карты. {cause}</translation>
    </message>
    <message>
      <source>Your picture cannot be used, so the usual one is back. {cause}</source>
      <extracomment>{cause} is a clause.</extracomment>
      <translation>Вашу картинку использовать не удаётся, поэтому вернулась обычная. {cause}</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>&amp;Game</source>
      <extracomment>A menu.</extracomment>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;Other Deals Set Aside</source>
      <translation>Другие &amp;отложенные расклады</translation>
    </message>
    <message>
      <source>S&amp;witch Game</source>
      <translation>Сменить &amp;пасьянс</translation>
    </message>
    <message>
      <source>&amp;Save and Share</source>
      <translation>&amp;Сохранение и обмен</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>A menu, with Undo, Redo and Pause.</extracomment>
      <translation>&amp;Ход</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <extracomment>The adviser that gives hints and reviews games.</extracomment>
      <translation>&amp;Тренер</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>&amp;Результаты</translation>
    </message>
    <message>
      <source>&amp;Options</source>
      <translation>&amp;Параметры</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation>&amp;Анимация</translation>
    </message>
    <message>
      <source>&amp;Window Style</source>
      <translation>&amp;Стиль окна</translation>
    </message>
    <message>
      <source>Lan&amp;guage</source>
      <extracomment>In a language with no Latin letters, add (Language), for a player who has come here by mistake.</extracomment>
      <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
      <source>Card Si&amp;ze</source>
      <translation>&amp;Размер карт</translation>
    </message>
    <message>
      <source>Light or &amp;Dark</source>
      <translation>Светлая или тёмная &amp;тема</translation>
    </message>
    <message>
      <source>S&amp;how</source>
      <translation>&amp;Показывать</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>Новый &amp;расклад</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options</source>
      <translation>Сдать новый расклад с теми же параметрами</translation>
    </message>
    <message>
      <source>New</source>
      <extracomment>On the toolbar: a new deal.</extracomment>
      <translation>Сдать</translation>
    </message>
    <message>
      <source>&amp;New Game...</source>
      <translation>&amp;Новая игра...</translation>
    </message>
    <message>
      <source>Choose a game and its options</source>
      <translation>Выбрать пасьянс и его параметры</translation>
    </message>
    <message>
      <source>Games</source>
      <extracomment>On the toolbar: choose a game.</extracomment>
      <translation>Пасьянсы</translation>
    </message>
    <message>
      <source>&amp;Restart This Deal</source>
      <translation>Начать расклад &amp;заново</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Сыграть тот же расклад с начала</translation>
    </message>
    <message>
      <source>Select Deal N&amp;umber...</source>
      <translation>Расклад по но&amp;меру...</translation>
    </message>
    <message>
      <source>Play the deal that has a given number</source>
      <translation>Сыграть расклад с заданным номером</translation>
    </message>
    <message>
      <source>&amp;Monthly Mystery...</source>
      <translation>&amp;Тайна месяца...</translation>
    </message>
    <message>
      <source>Win this month's deals, one after another, to earn its secret word</source>
      <translation>Выиграть один за другим расклады этого месяца и получить его секретное слово</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Отменить</translation>
    </message>
    <message>
      <source>Undo the last move</source>
      <translation>Отменить последний ход</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Вернуть</translation>
    </message>
    <message>
      <source>Play the undone move again</source>
      <translation>Снова сделать отменённый ход</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Pee&amp;k	P</source>
      <translation>Под&amp;смотреть	P</translation>
    </message>
    <message>
      <source>Look at the next card of the stock (only with Draw 1)</source>
      <translation>Увидеть следующую карту колоды (только в игре по 1 карте)</translation>
    </message>
    <message>
      <source>&amp;Auto-finish	A</source>
      <translation>&amp;Автосбор	A</translation>
    </message>
    <message>
      <source>Play out the rest of the game</source>
      <translation>Доиграть партию до конца</translation>
    </message>
    <message>
      <source>Auto-finish</source>
      <translation>Автосбор</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Пауза</translation>
    </message>
    <message>
      <source>Stop the clock and hide the cards</source>
      <translation>Остановить часы и скрыть карты</translation>
    </message>
    <message>
      <source>&amp;Open Game...</source>
      <translation>&amp;Открыть партию...</translation>
    </message>
    <message>
      <source>Open a saved game</source>
      <translation>Открыть сохранённую партию</translation>
    </message>
    <message>
      <source>&amp;Save Game As...</source>
      <translation>&amp;Сохранить партию как...</translation>
    </message>
    <message>
      <source>Save this game as a file</source>
      <translation>Сохранить эту партию в файл</translation>
    </message>
    <message>
      <source>&amp;Copy Game</source>
      <translation>&amp;Копировать партию</translation>
    </message>
    <message>
      <source>Copy this game as text, for a message or a forum</source>
      <translation>Скопировать партию как текст — для сообщения или форума</translation>
    </message>
    <message>
      <source>&amp;Paste Game</source>
      <translation>&amp;Вставить партию</translation>
    </message>
    <message>
      <source>Open the game, or the FreeCell board, that is on the clipboard</source>
      <translation>Открыть из буфера обмена партию или расклад «Свободной ячейки»</translation>
    </message>
    <message>
      <source>&amp;Statistics...</source>
      <translation>&amp;Статистика...</translation>
    </message>
    <message>
      <source>Show your results and past games</source>
      <translation>Показать ваши результаты и прошлые партии</translation>
    </message>
    <message>
      <source>Report &amp;Card...</source>
      <extracomment>A certificate of the wins, like a school report.</extracomment>
      <translation>&amp;Грамота...</translation>
    </message>
    <message>
      <source>Show, print or send your secret words and wins</source>
      <translation>Показать, напечатать или отправить ваши секретные слова и победы</translation>
    </message>
    <message>
      <source>&amp;Hall of Fame...</source>
      <translation>&amp;Зал славы...</translation>
    </message>
    <message>
      <source>Show the best wins of your family or club</source>
      <translation>Показать лучшие победы вашей семьи или клуба</translation>
    </message>
    <message>
      <source>E&amp;xit</source>
      <translation>&amp;Выход</translation>
    </message>
    <message>
      <source>Leave SolonQt; the game is kept</source>
      <translation>Выйти из SolonQt; партия сохранится</translation>
    </message>
    <message>
      <source>&amp;Hint	H</source>
      <translation>&amp;Подсказка	H</translation>
    </message>
    <message>
      <source>Show a good move, and why, from the coach who sees every card</source>
      <translation>Показать и объяснить хороший ход: совет тренера, который видит все карты</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Подсказка</translation>
    </message>
    <message>
      <source>&amp;Fair Hints</source>
      <extracomment>Fair: given without looking at any hidden card.</extracomment>
      <translation>&amp;Честные подсказки</translation>
    </message>
    <message>
      <source>Take hints from the fair coach, who sees only the cards that you have seen</source>
      <translation>Получать подсказки от честного тренера, который видит лишь те карты, что видели вы</translation>
    </message>
    <message>
      <source>Coach &amp;Pane</source>
      <extracomment>A panel beside the table.</extracomment>
      <translation>Панель &amp;тренера</translation>
    </message>
    <message>
      <source>Show your chances and the best moves beside the table, from the fair coach; it counts as an aid</source>
      <translation>Показывать рядом со столом шансы и лучшие ходы по мнению честного тренера; считается помощью</translation>
    </message>
    <message>
      <source>&amp;Can I Still Win?</source>
      <translation>&amp;Можно ли ещё выиграть?</translation>
    </message>
    <message>
      <source>Ask the coach who sees every card whether this position can be won</source>
      <translation>Спросить тренера, который видит все карты, можно ли выиграть из этой позиции</translation>
    </message>
    <message>
      <source>Re&amp;wind to Winnable</source>
      <translation>&amp;Откат к выигрышной позиции</translation>
    </message>
    <message>
      <source>Go back to the last position from which the game can be won</source>
      <translation>Вернуться к последней позиции, из которой можно выиграть</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Разбор...</translation>
    </message>
    <message>
      <source>Go through this game: your chances, your mistakes, and what was only luck</source>
      <translation>Разобрать партию: ваши шансы, ошибки и то, что решил случай</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>&amp;Show Me the Win</source>
      <translation>Показать &amp;выигрыш</translation>
    </message>
    <message>
      <source>Let the coach play the game out; it is then not your win</source>
      <translation>Дать тренеру доиграть партию; победа не будет вашей</translation>
    </message>
    <message>
      <source>Winnable &amp;Lamp</source>
      <extracomment>A light in the status bar.</extracomment>
      <translation>&amp;Индикатор выигрыша</translation>
    </message>
    <message>
      <source>Show in the status bar whether the game can still be won</source>
      <translation>Показывать в строке состояния, можно ли ещё выиграть</translation>
    </message>
    <message>
      <source>One-&amp;click Play</source>
      <translation>Ход одним &amp;щелчком</translation>
    </message>
    <message>
      <source>One click plays a card: to a foundation if it can go there, or else to its best place</source>
      <translation>Один щелчок отправляет карту в дом, а если туда нельзя — на лучшее для неё место</translation>
    </message>
    <message>
      <source>All &amp;Options...</source>
      <translation>&amp;Все параметры...</translation>
    </message>
    <message>
      <source>Show every option in one window</source>
      <translation>Показать все параметры в одном окне</translation>
    </message>
    <message>
      <source>&amp;Cards and Table...</source>
      <translation>&amp;Карты и стол...</translation>
    </message>
    <message>
      <source>Choose the card faces, the card back, the table and the volume</source>
      <translation>Выбрать карты, рубашку, стол и громкость</translation>
    </message>
    <message>
      <source>&amp;Left-handed Layout</source>
      <translation>Для &amp;левшей</translation>
    </message>
    <message>
      <source>Mirror the table, with the stock on the other side</source>
      <translation>Отразить стол, чтобы колода была с другой стороны</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Звук</translation>
    </message>
    <message>
      <source>Play quiet sounds</source>
      <translation>Включить негромкие звуки</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>Во весь &amp;экран</translation>
    </message>
    <message>
      <source>Fill the screen with the table</source>
      <translation>Развернуть стол на весь экран</translation>
    </message>
    <message>
      <source>&amp;Off</source>
      <extracomment>Of the animation.</extracomment>
      <translation>&amp;Выключена</translation>
    </message>
    <message>
      <source>Cards move at once</source>
      <translation>Карты перемещаются мгновенно</translation>
    </message>
    <message>
      <source>&amp;Fast</source>
      <translation>&amp;Быстрая</translation>
    </message>
    <message>
      <source>Cards move quickly</source>
      <translation>Карты перемещаются быстро</translation>
    </message>
    <message>
      <source>&amp;Normal</source>
      <translation>&amp;Обычная</translation>
    </message>
    <message>
      <source>Cards move at the usual speed</source>
      <translation>Карты перемещаются с обычной скоростью</translation>
    </message>
    <message>
      <source>&amp;Slow</source>
      <translation>&amp;Медленная</translation>
    </message>
    <message>
      <source>Cards move slowly</source>
      <translation>Карты перемещаются медленно</translation>
    </message>
    <message>
      <source>&amp;Classic</source>
      <translation>&amp;Классический</translation>
    </message>
    <message>
      <source>Grey, bevelled menus and dialogs</source>
      <translation>Серые объёмные меню и диалоги</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <extracomment>Of the window style.</extracomment>
      <translation>&amp;Системный</translation>
    </message>
    <message>
      <source>Menus and dialogs like those of your other programs</source>
      <translation>Меню и диалоги как в других ваших программах</translation>
    </message>
    <message>
      <source>&amp;How to Play</source>
      <translation>Как &amp;играть</translation>
    </message>
    <message>
      <source>Show the rules of this game</source>
      <translation>Показать правила этого пасьянса</translation>
    </message>
    <message>
      <source>&amp;Contents</source>
      <translation>&amp;Содержание</translation>
    </message>
    <message>
      <source>Open the manual at its first page</source>
      <translation>Открыть первую страницу справки</translation>
    </message>
    <message>
      <source>&amp;Keyboard</source>
      <translation>&amp;Клавиатура</translation>
    </message>
    <message>
      <source>Show how to play with the keyboard</source>
      <translation>Показать, как играть с клавиатуры</translation>
    </message>
    <message>
      <source>&amp;About SolonQt...</source>
      <translation>&amp;О программе SolonQt...</translation>
    </message>
    <message>
      <source>Show the version and the licences</source>
      <translation>Показать версию и лицензии</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>В&amp;ернуться к своему раскладу</translation>
    </message>
    <message>
      <source>Return to the unfinished game that is waiting for you</source>
      <translation>Вернуться к отложенной партии</translation>
    </message>
    <message>
      <source>Send &amp;Cards Up</source>
      <translation>Отправить карты в &amp;дом</translation>
    </message>
    <message>
      <source>Send Up</source>
      <extracomment>On the toolbar: play cards to the foundations.</extracomment>
      <translation>В дом</translation>
    </message>
    <message>
      <source>Play every card that can go to a foundation now</source>
      <translation>Отправить в дома все карты, которые сейчас могут туда пойти</translation>
    </message>
    <message>
      <source>&amp;End Game</source>
      <translation>&amp;Завершить партию</translation>
    </message>
    <message>
      <source>Stop playing this deal, and see how far you got</source>
      <translation>Закончить этот расклад и узнать, как далеко вы продвинулись</translation>
    </message>
    <message>
      <source>&amp;Finish Won Games Automatically</source>
      <translation>Авто&amp;сбор выигранных партий</translation>
    </message>
    <message>
      <source>Once a game is sure to be won, the last cards play themselves</source>
      <translation>Когда победа обеспечена, последние карты уходят сами</translation>
    </message>
    <message>
      <source>&amp;Reset Vegas Total...</source>
      <translation>О&amp;бнулить итог Вегаса...</translation>
    </message>
    <message>
      <source>Start the running Vegas total again from zero</source>
      <translation>Начать общий счёт Вегаса с нуля</translation>
    </message>
    <message>
      <source>&amp;Toolbar</source>
      <translation>&amp;Панель инструментов</translation>
    </message>
    <message>
      <source>Show the buttons above the table</source>
      <translation>Показывать кнопки над столом</translation>
    </message>
    <message>
      <source>Typing &amp;Prompts</source>
      <translation>Строка &amp;ввода</translation>
    </message>
    <message>
      <source>Show the move being typed, and the keys that work now</source>
      <translation>Показывать набираемый ход и доступные сейчас клавиши</translation>
    </message>
    <message>
      <source>Pile &amp;Numbers</source>
      <translation>&amp;Номера стопок</translation>
    </message>
    <message>
      <source>Show the numbers and letters to type for each pile</source>
      <translation>Показывать цифры и буквы, которыми обозначены стопки</translation>
    </message>
    <message>
      <source>&amp;Today...</source>
      <translation>Се&amp;годня...</translation>
    </message>
    <message>
      <source>Today's deals, puzzle and goals, and your streak</source>
      <translation>Сегодняшние расклады, задача и цели, а также ваша серия</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>On the toolbar.</extracomment>
      <translation>Сегодня</translation>
    </message>
    <message>
      <source>Tr&amp;aining...</source>
      <translation>&amp;Задачник...</translation>
    </message>
    <message>
      <source>Solve puzzles that suit your strength, and your own past mistakes</source>
      <translation>Решать задачи по вашим силам и исправлять свои прошлые ошибки</translation>
    </message>
    <message>
      <source>&amp;Tutor</source>
      <translation>&amp;Наставник</translation>
    </message>
    <message>
      <source>Stop at a mistake, say why, and offer to take it back; it counts as an aid</source>
      <translation>Останавливать при ошибке, объяснять её и предлагать взять ход назад; считается помощью</translation>
    </message>
    <message>
      <source>Show the &amp;Seen Stock</source>
      <translation>Виденные &amp;карты колоды</translation>
    </message>
    <message>
      <source>Show the stock cards that you have seen, in order; it counts as an aid</source>
      <translation>Показывать по порядку карты колоды, которые вы уже видели; считается помощью</translation>
    </message>
    <message>
      <source>&amp;Awards...</source>
      <translation>&amp;Награды...</translation>
    </message>
    <message>
      <source>Show the awards that you have earned, and those still to earn</source>
      <translation>Показать полученные награды и те, что ещё впереди</translation>
    </message>
    <message>
      <source>&amp;Larger	+</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Крупнее	+</translation>
    </message>
    <message>
      <source>Make the cards larger, as far as they fit; Ctrl and the mouse wheel do it too</source>
      <translation>Увеличить карты, насколько хватит места; то же делает Ctrl с колесом мыши</translation>
    </message>
    <message>
      <source>&amp;Smaller	-</source>
      <extracomment>Of the cards.</extracomment>
      <translation>&amp;Мельче	-</translation>
    </message>
    <message>
      <source>Make the cards smaller; Ctrl and the mouse wheel do it too</source>
      <translation>Уменьшить карты; то же делает Ctrl с колесом мыши</translation>
    </message>
    <message>
      <source>&amp;Normal Size</source>
      <translation>&amp;Обычный размер</translation>
    </message>
    <message>
      <source>Give the cards their usual size</source>
      <translation>Вернуть картам обычный размер</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Светлая</translation>
    </message>
    <message>
      <source>Dark text in light windows</source>
      <translation>Тёмный текст в светлых окнах</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <extracomment>A colour scheme.</extracomment>
      <translation>&amp;Тёмная</translation>
    </message>
    <message>
      <source>Light text in dark windows</source>
      <translation>Светлый текст в тёмных окнах</translation>
    </message>
    <message>
      <source>As the &amp;System</source>
      <translation>&amp;Как в системе</translation>
    </message>
    <message>
      <source>Light or dark, as your other programs are</source>
      <translation>Светлая или тёмная, как в других ваших программах</translation>
    </message>
    <message>
      <source>&amp;Mouse or Keys...</source>
      <translation>Мышь или к&amp;лавиши...</translation>
    </message>
    <message>
      <source>Set several options at once, for playing as in Windows or as in 1992</source>
      <translation>Задать сразу несколько параметров, чтобы играть как в Windows или как в 1992 году</translation>
    </message>
    <message>
      <source>Ask Before &amp;Giving Up</source>
      <translation>Спра&amp;шивать, прежде чем сдаться</translation>
    </message>
    <message>
      <source>Ask before a new deal or End Game makes this game a loss</source>
      <translation>Спрашивать, если новый расклад или завершение партии принесёт поражение</translation>
    </message>
  </context>
  <context>
    <name>Medals</name>
    <message>
      <source>The month's bronze medal is yours!</source>
      <translation>Бронзовая медаль месяца ваша!</translation>
    </message>
    <message>
      <source>The month's silver medal is yours!</source>
      <translation>Серебряная медаль месяца ваша!</translation>
    </message>
    <message>
      <source>The month's gold medal is yours!</source>
      <translation>Золотая медаль месяца ваша!</translation>
    </message>
    <message>
      <source>Bronze for {month}</source>
      <extracomment>{month} is such as "March 2027".</extracomment>
      <translation>Бронза: {month}</translation>
    </message>
    <message>
      <source>Silver for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Серебро: {month}</translation>
    </message>
    <message>
      <source>Gold for {month}</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>Золото: {month}</translation>
    </message>
    <message>
      <source>Every day of the month: a trophy is yours!</source>
      <translation>Выиграны все дни месяца: кубок ваш!</translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for bronze.</source>
      <extracomment>Follows "3 days won."</extracomment>
      <translation>
        <numerusform>До бронзы ещё %n день.</numerusform>
        <numerusform>До бронзы ещё %n дня.</numerusform>
        <numerusform>До бронзы ещё %n дней.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for silver.</source>
      <translation>
        <numerusform>До серебра ещё %n день.</numerusform>
        <numerusform>До серебра ещё %n дня.</numerusform>
        <numerusform>До серебра ещё %n дней.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for gold.</source>
      <translation>
        <numerusform>До золота ещё %n день.</numerusform>
        <numerusform>До золота ещё %n дня.</numerusform>
        <numerusform>До золота ещё %n дней.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Win %n more day(s) for a trophy.</source>
      <translation>
        <numerusform>До кубка ещё %n день.</numerusform>
        <numerusform>До кубка ещё %n дня.</numerusform>
        <numerusform>До кубка ещё %n дней.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) won.</source>
      <translation>
        <numerusform>Выигран %n день.</numerusform>
        <numerusform>Выиграно %n дня.</numerusform>
        <numerusform>Выиграно %n дней.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>&amp;Do not ask again</source>
      <translation>&amp;Больше не спрашивать</translation>
    </message>
    <message>
      <source>The file {file} cannot be saved ({reason}).</source>
      <extracomment>{file} is a file's name. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Не удаётся сохранить файл {file} ({reason}).</translation>
    </message>
  </context>
  <context>
    <name>MouseOrKeysDialog</name>
    <message>
      <source>As in Windows, with the mouse</source>
      <translation>Как в Windows, мышью</translation>
    </message>
    <message>
      <source>One click plays a card. Won games finish themselves, and sound is on.</source>
      <translation>Ход — одним щелчком. Выигранные партии собираются сами, звук включён.</translation>
    </message>
    <message>
      <source>As in 1992, with the keys</source>
      <translation>Как в 1992-м, клавишами</translation>
    </message>
    <message>
      <source>Type your moves on a quiet table, with numbered piles and prompts.</source>
      <translation>Набирайте ходы в тишине, с номерами стопок и строкой ввода.</translation>
    </message>
    <message>
      <source>Mouse or Keys</source>
      <translation>Мышь или клавиши</translation>
    </message>
    <message>
      <source>How do you like to play?</source>
      <translation>Как вам удобнее играть?</translation>
    </message>
    <message>
      <source>Click one, or press M or K. Mouse and keys both work either way, and the menus can change it all.</source>
      <extracomment>M and K are keys, and stay: mouse and keys.</extracomment>
      <translation>Щёлкните по варианту или нажмите M либо K. Мышь и клавиши работают в обоих, и всё можно изменить в меню.</translation>
    </message>
  </context>
  <context>
    <name>MoveList</name>
    <message>
      <source>The deal</source>
      <extracomment>The cards as they were dealt, before the first move.</extracomment>
      <translation>Начальный расклад</translation>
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
      <translation>{pile:in} теперь {card}</translation>
    </message>
    <message>
      <source>draw from the stock</source>
      <extracomment>Moves as a list of moves names them. They are not orders.</extracomment>
      <translation>взятие из колоды</translation>
    </message>
    <message>
      <source>turn the waste over</source>
      <translation>переворот сброса</translation>
    </message>
    <message>
      <source>redeal</source>
      <extracomment>A move: the cards are gathered and dealt again.</extracomment>
      <translation>пересдача</translation>
    </message>
    <message>
      <source>deal a new row</source>
      <translation>сдача нового ряда</translation>
    </message>
    <message>
      <source>{card} with {other}</source>
      <extracomment>A move: the two cards leave as a pair. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} с {other:ins}</translation>
    </message>
    <message>
      <source>{card} to the foundation</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} в дом</translation>
    </message>
    <message>
      <source>{card} to the discard pile</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} в отбой</translation>
    </message>
    <message>
      <source>{card} to {pile}</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} {pile:to}</translation>
    </message>
    <message>
      <source>{card} from {source} to {pile}</source>
      <extracomment>A move: "seven of spades from column 1 to column 6". {card} is such as "five of clubs". {source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>{card} {source:from} {pile:to}</translation>
    </message>
    <message>
      <source>drew {cards}</source>
      <extracomment>Spoken after a draw. {cards} is a list of cards.</extracomment>
      <translation>из колоды: {cards}</translation>
    </message>
    <message>
      <source>a suit of {suit} is finished</source>
      <extracomment>Spoken in Spider, when a run from king to ace leaves the table. {suit} is such as "hearts".</extracomment>
      <translation>собрана {suit:adj} масть</translation>
    </message>
  </context>
  <context>
    <name>MysteryDialog</name>
    <message>
      <source>{month}, Extra Mystery</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month}, вторая тайна</translation>
    </message>
    <message>
      <source>{month} (solved)</source>
      <extracomment>{month} is a month and its year.</extracomment>
      <translation>{month} (разгадано)</translation>
    </message>
    <message>
      <source>&amp;Open the Envelope</source>
      <translation>&amp;Вскрыть конверт</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Играть</translation>
    </message>
    <message>
      <source>Deal {number}, won</source>
      <extracomment>{number} counts the deals of the mystery, from 1.</extracomment>
      <translation>Расклад {number}, выигран</translation>
    </message>
    <message>
      <source>Deal {number}</source>
      <translation>Расклад {number}</translation>
    </message>
    <message>
      <source>Solved! The month's secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Разгадано! Секретное слово месяца — {word}.</translation>
    </message>
    <message numerus="yes">
      <source>Every deal can be won, and each is harder than the last. Win all %n to earn the month's secret word.</source>
      <translation>
        <numerusform>Все расклады решаемы, и каждый труднее предыдущего. Выиграйте %n расклад и получите секретное слово месяца.</numerusform>
        <numerusform>Все расклады решаемы, и каждый труднее предыдущего. Выиграйте все %n и получите секретное слово месяца.</numerusform>
        <numerusform>Все расклады решаемы, и каждый труднее предыдущего. Выиграйте все %n и получите секретное слово месяца.</numerusform>
      </translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Тайна месяца</translation>
    </message>
    <message>
      <source>&amp;Month:</source>
      <translation>&amp;Месяц:</translation>
    </message>
    <message>
      <source>Sealed envelope</source>
      <translation>Запечатанный конверт</translation>
    </message>
    <message>
      <source>This month's game is sealed inside. Win its run of deals to earn the month's secret word.</source>
      <translation>Внутри — пасьянс этого месяца. Выиграйте все его расклады и получите секретное слово месяца.</translation>
    </message>
    <message>
      <source>Deals</source>
      <translation>Расклады</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>Type a move, or use the arrows and Space. W reads the whole table, L lists the legal moves, and F1 opens the help.</source>
      <translation>Наберите ход или пользуйтесь стрелками и пробелом. W читает весь стол, L перечисляет возможные ходы, F1 открывает справку.</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <extracomment>{move} is such as "five of clubs to column 3".</extracomment>
      <translation>Отменено: {move}.</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>Игра продолжается.</translation>
    </message>
    <message>
      <source>Picked up the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Вы взяли {card:acc}.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <extracomment>Of a half-typed move, or of cards that were picked up and put back.</extracomment>
      <translation>Отменено.</translation>
    </message>
    <message numerus="yes">
      <source>And %n more move(s).</source>
      <translation>
        <numerusform>И ещё %n ход.</numerusform>
        <numerusform>И ещё %n хода.</numerusform>
        <numerusform>И ещё %n ходов.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>NewGameDialog</name>
    <message>
      <source>Games</source>
      <translation>Пасьянсы</translation>
    </message>
    <message>
      <source>The Best Known</source>
      <extracomment>A heading over Klondike, Spider, FreeCell and a few more.</extracomment>
      <translation>Самые известные</translation>
    </message>
    <message>
      <source>Your Games</source>
      <extracomment>A heading over Klondike, Canfield, and the player's favourite and recent games.</extracomment>
      <translation>Ваши пасьянсы</translation>
    </message>
    <message>
      <source>No game has that name.</source>
      <translation>Пасьянса с таким названием нет.</translation>
    </message>
    <message>
      <source>Won {won} of {played}</source>
      <extracomment>Games won, of those played. It has room for about 18 letters.</extracomment>
      <translation>Побед: {won} из {played}</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Ещё не играли</translation>
    </message>
    <message>
      <source>{deal} is waiting at move {number}.</source>
      <extracomment>{deal} is a title, such as "Klondike #24".</extracomment>
      <translation>Партия «{deal}» ждёт на ходу {number}.</translation>
    </message>
    <message>
      <source>New Game</source>
      <translation>Новая игра</translation>
    </message>
    <message>
      <source>Which game shall we deal?</source>
      <translation>Какой пасьянс разложим?</translation>
    </message>
    <message>
      <source>Find a game</source>
      <translation>Найти пасьянс</translation>
    </message>
    <message>
      <source>Type a game's name to find it</source>
      <translation>Введите название пасьянса</translation>
    </message>
    <message>
      <source>Favourite &amp;game</source>
      <extracomment>A check box: this game is one of the player's favourites.</extracomment>
      <translation>Л&amp;юбимый</translation>
    </message>
    <message>
      <source>K&amp;ind of deal:</source>
      <translation>Раск&amp;лад:</translation>
    </message>
    <message>
      <source>C&amp;ontinue</source>
      <translation>Продол&amp;жить</translation>
    </message>
    <message>
      <source>&amp;Deal</source>
      <extracomment>A button: deal the cards.</extracomment>
      <translation>&amp;Сдать</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
  </context>
  <context>
    <name>OptionControls</name>
    <message>
      <source>Other Options</source>
      <extracomment>A heading over those of a game's options that are only on or off.</extracomment>
      <translation>Прочие параметры</translation>
    </message>
  </context>
  <context>
    <name>Options</name>
    <message>
      <source>&amp;Draw</source>
      <extracomment>A heading: how many cards are drawn at a time.</extracomment>
      <translation>&amp;Из колоды</translation>
    </message>
    <message>
      <source>Draw &amp;1</source>
      <translation>&amp;1 карта</translation>
    </message>
    <message>
      <source>Turn one card at a time from the stock</source>
      <translation>Открывать из колоды по одной карте</translation>
    </message>
    <message>
      <source>Draw &amp;3</source>
      <translation>&amp;3 карты</translation>
    </message>
    <message>
      <source>Turn three cards at a time from the stock</source>
      <translation>Открывать из колоды по три карты</translation>
    </message>
    <message>
      <source>&amp;Scoring</source>
      <translation>С&amp;чёт</translation>
    </message>
    <message>
      <source>St&amp;andard</source>
      <translation>&amp;Обычный</translation>
    </message>
    <message>
      <source>Score points for each useful move</source>
      <translation>Начислять очки за каждый полезный ход</translation>
    </message>
    <message>
      <source>&amp;Vegas (Dollars)</source>
      <translation>&amp;Вегас ($)</translation>
    </message>
    <message>
      <source>Pay $52 a deal and win $5 for each foundation card</source>
      <translation>Расклад стоит 52 $, каждая карта в доме приносит 5 $</translation>
    </message>
    <message>
      <source>&amp;None</source>
      <extracomment>No scoring.</extracomment>
      <translation>&amp;Нет</translation>
    </message>
    <message>
      <source>Keep no score</source>
      <translation>Не вести счёт</translation>
    </message>
    <message>
      <source>Vegas scoring</source>
      <translation>Счёт Вегаса</translation>
    </message>
    <message>
      <source>No scoring</source>
      <translation>Без счёта</translation>
    </message>
    <message>
      <source>&amp;Unlimited</source>
      <extracomment>Passes through the stock.</extracomment>
      <translation>&amp;Без лимита</translation>
    </message>
    <message>
      <source>Go through the stock as often as you like</source>
      <translation>Проходить колоду сколько угодно раз</translation>
    </message>
    <message>
      <source>&amp;Passes Through the Stock</source>
      <translation>&amp;Проходы</translation>
    </message>
    <message>
      <source>One pass</source>
      <translation>Один проход</translation>
    </message>
    <message>
      <source>Three passes</source>
      <translation>Три прохода</translation>
    </message>
    <message>
      <source>&amp;Limited to 3</source>
      <translation>Толь&amp;ко 3</translation>
    </message>
    <message>
      <source>Three passes through the stock, as in the casino</source>
      <translation>Три прохода колоды, как в казино</translation>
    </message>
    <message>
      <source>Let Part of a &amp;Run Move</source>
      <translation>Перенос части &amp;цепочки</translation>
    </message>
    <message>
      <source>Let any part of a column move to another</source>
      <translation>Разрешить переносить любую часть столбца в другой столбец</translation>
    </message>
    <message>
      <source>Part of a run may move</source>
      <translation>Перенос части цепочки</translation>
    </message>
    <message>
      <source>King and Ace Are &amp;Neighbours</source>
      <translation>&amp;Король и туз — соседи</translation>
    </message>
    <message>
      <source>Let kings and aces be played on each other</source>
      <translation>Разрешить класть королей и тузов друг на друга</translation>
    </message>
    <message>
      <source>King and ace are neighbours</source>
      <translation>Король и туз — соседи</translation>
    </message>
    <message>
      <source>&amp;Limited to 3 (1 with Draw 1)</source>
      <translation>3 (по 1 &amp;карте: 1)</translation>
    </message>
    <message>
      <source>One pass with draw 1, three passes with draw 3</source>
      <translation>Один проход в игре по 1 карте, три — в игре по 3 карты</translation>
    </message>
    <message>
      <source>Let Foundation Cards Come &amp;Back</source>
      <translation>Возврат карт из &amp;дома</translation>
    </message>
    <message>
      <source>Let a foundation card come back to a column</source>
      <translation>Разрешить возвращать карту из дома в столбец</translation>
    </message>
    <message>
      <source>Foundation cards come back</source>
      <translation>Возврат карт из дома</translation>
    </message>
    <message>
      <source>&amp;Suits</source>
      <translation>&amp;Масти</translation>
    </message>
    <message>
      <source>&amp;1 Suit</source>
      <translation>&amp;1 масть</translation>
    </message>
    <message>
      <source>Spades only: the easy game</source>
      <translation>Только пики: лёгкая игра</translation>
    </message>
    <message>
      <source>&amp;2 Suits</source>
      <translation>&amp;2 масти</translation>
    </message>
    <message>
      <source>Spades and hearts: a fair fight</source>
      <translation>Пики и черви: борьба на равных</translation>
    </message>
    <message>
      <source>&amp;4 Suits</source>
      <translation>&amp;4 масти</translation>
    </message>
    <message>
      <source>All four suits: the hard game</source>
      <translation>Все четыре масти: трудная игра</translation>
    </message>
    <message>
      <source>Usual rules</source>
      <translation>Обычные правила</translation>
    </message>
    <message>
      <source>&amp;Timed Game</source>
      <translation>Игра на в&amp;ремя</translation>
    </message>
    <message>
      <source>Time lowers the score, and a quick win earns a bonus</source>
      <translation>Время снижает счёт, а за быструю победу даётся бонус</translation>
    </message>
    <message>
      <source>Cu&amp;mulative Vegas Score</source>
      <translation>Копить ито&amp;г Вегаса</translation>
    </message>
    <message>
      <source>Carry the Vegas total from game to game</source>
      <translation>Переносить итог Вегаса из партии в партию</translation>
    </message>
    <message>
      <source>Deal only games that have been proved winnable</source>
      <translation>Сдавать только расклады, решаемость которых доказана</translation>
    </message>
    <message>
      <source>&amp;Any Deal</source>
      <translation>Л&amp;юбой расклад</translation>
    </message>
    <message>
      <source>Shuffle and deal, whether or not the game can be won</source>
      <translation>Тасовать и сдавать, не проверяя, можно ли выиграть</translation>
    </message>
    <message>
      <source>Winnable: &amp;Easy</source>
      <translation>Решаемый: &amp;лёгкий</translation>
    </message>
    <message>
      <source>Winnable: &amp;Medium</source>
      <translation>Решаемый: &amp;средний</translation>
    </message>
    <message>
      <source>Winnable: &amp;Hard</source>
      <translation>Решаемый: &amp;трудный</translation>
    </message>
    <message>
      <source>&amp;Winnable Deals Only</source>
      <translation>Только р&amp;ешаемые расклады</translation>
    </message>
    <message>
      <source>O&amp;ff</source>
      <extracomment>Of auto-place.</extracomment>
      <translation>В&amp;ыключен</translation>
    </message>
    <message>
      <source>Cards go to the foundations only when you send them</source>
      <translation>Карты уходят в дом, только когда вы их отправляете</translation>
    </message>
    <message>
      <source>Saf&amp;e Cards</source>
      <translation>Бе&amp;зопасные</translation>
    </message>
    <message>
      <source>Cards go up by themselves when that cannot lose the game</source>
      <translation>Карты сами уходят в дом, если это не может привести к проигрышу</translation>
    </message>
    <message>
      <source>All &amp;Cards</source>
      <translation>Все кар&amp;ты</translation>
    </message>
    <message>
      <source>Every card goes up as soon as it can</source>
      <translation>Каждая карта уходит в дом при первой возможности</translation>
    </message>
    <message>
      <source>&amp;Auto-place</source>
      <extracomment>A heading: which cards go to the foundations by themselves.</extracomment>
      <translation>&amp;Автоперенос</translation>
    </message>
  </context>
  <context>
    <name>OptionsDialog</name>
    <message>
      <source>Play</source>
      <extracomment>A tab of All Options: how cards are played.</extracomment>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <source>View</source>
      <extracomment>A tab of All Options, with what the View menu has.</extracomment>
      <translation>Вид</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Стол</translation>
    </message>
    <message>
      <source>Look and Sound</source>
      <translation>Оформление и звук</translation>
    </message>
    <message>
      <source>All Options</source>
      <translation>Все параметры</translation>
    </message>
  </context>
  <context>
    <name>OptionsMenu</name>
    <message>
      <source>Reset the Vegas total of {total}? The deal in play stays in it.</source>
      <extracomment>{total} is a sum of money, such as -$52.</extracomment>
      <translation>Обнулить итог Вегаса ({total})? Текущий расклад в нём останется.</translation>
    </message>
    <message>
      <source>Reset Total</source>
      <translation>Обнулить итог</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
  </context>
  <context>
    <name>Other words</name>
    <message>
      <source>autocomplete, auto solve, auto win, finish automatically</source>
      <extracomment>Not shown. What players may type into the help's search to find one subject, apart by commas. Give the words of your language, as many as you like; so too in those below.</extracomment>
      <translation>автозавершение, автодоигрывание, автоматический сбор, собрать автоматически</translation>
    </message>
    <message>
      <source>autoplay, auto move, auto collect</source>
      <translation>автоход, автоигра, автоматический перенос</translation>
    </message>
    <message>
      <source>new game, restart, random deal</source>
      <translation>новая игра, перезапуск, начать заново, случайный расклад</translation>
    </message>
    <message>
      <source>resign, surrender, forfeit, quit, do not ask again, confirmation</source>
      <translation>сдаться, бросить партию, больше не спрашивать, подтверждение</translation>
    </message>
    <message>
      <source>unlimited undo, take back a move</source>
      <translation>отмена хода, ход назад, вернуть ход, переходить</translation>
    </message>
    <message>
      <source>game number, select game, seed</source>
      <translation>номер игры, номер партии, выбрать игру</translation>
    </message>
    <message>
      <source>settings, preferences</source>
      <translation>настройки, опции, установки</translation>
    </message>
    <message>
      <source>tap to move, click to move, single click, single tap, one tap, quick play</source>
      <translation>один клик, одним кликом, одно касание, быстрый ход</translation>
    </message>
    <message>
      <source>double click, double tap, touch screen</source>
      <translation>двойной клик, двойное касание, сенсорный экран</translation>
    </message>
    <message>
      <source>hotkey</source>
      <translation>горячие клавиши, быстрые клавиши</translation>
    </message>
    <message>
      <source>tutorial, how to play</source>
      <translation>обучение, как играть, новичок</translation>
    </message>
    <message>
      <source>draw one, draw three, turn one, turn three, turn 1, turn 3, flip 3</source>
      <translation>по одной карте, по три карты, по 1 карте, по 3 карты</translation>
    </message>
    <message>
      <source>glossary, tableau, draw pile, home cell</source>
      <translation>словарь, глоссарий, игровое поле, базовая стопка</translation>
    </message>
    <message>
      <source>favorite, change game</source>
      <translation>избранное, любимый пасьянс, сменить игру</translation>
    </message>
    <message>
      <source>winnable deals only, solvable, winning deals, difficulty, easy, level</source>
      <translation>решаемые расклады, выигрышные расклады, сложность, уровень</translation>
    </message>
    <message>
      <source>tactics, exercises, drills, Elo</source>
      <translation>тактика, упражнения, задачи, головоломки, рейтинг, Эло</translation>
    </message>
    <message>
      <source>no more moves, out of moves</source>
      <translation>нет ходов, ходы закончились, тупик</translation>
    </message>
    <message>
      <source>teacher, blunder check, warn of mistakes</source>
      <translation>наставник, учитель, предупреждать об ошибках</translation>
    </message>
    <message>
      <source>card counting, card tracker, deck order</source>
      <translation>подсчёт карт, порядок колоды, виденные карты</translation>
    </message>
    <message>
      <source>solver, solution, cheat</source>
      <translation>решатель, решение, чит</translation>
    </message>
    <message>
      <source>cardset, custom cards, import deck</source>
      <translation>набор карт, свои карты, импорт колоды</translation>
    </message>
    <message>
      <source>photo, custom back, own image</source>
      <translation>фото, своя рубашка, своя картинка, своё изображение</translation>
    </message>
    <message>
      <source>theme, skin, background, wallpaper, card back, change deck, colorblind</source>
      <translation>тема оформления, скин, фоновый рисунок, обои, рубашка, сменить колоду, дальтонизм</translation>
    </message>
    <message>
      <source>zoom, big cards, bigger cards, fullscreen, lefty</source>
      <translation>масштаб, крупные карты, увеличить карты, полный экран, левша</translation>
    </message>
    <message>
      <source>dark mode, night mode, dark theme</source>
      <translation>тёмная тема, темная тема, ночной режим, тёмный режим</translation>
    </message>
    <message>
      <source>mute, music, sound effects</source>
      <translation>без звука, выключить звук, музыка, звуковые эффекты</translation>
    </message>
    <message>
      <source>timer, stopwatch</source>
      <translation>таймер, секундомер</translation>
    </message>
    <message>
      <source>stats, high score, win percentage</source>
      <translation>рекорд, процент побед</translation>
    </message>
    <message>
      <source>resume, autosave</source>
      <translation>продолжить игру, автосохранение</translation>
    </message>
    <message>
      <source>daily challenge, events, streak</source>
      <translation>ежедневные задания, испытания, события, серия</translation>
    </message>
    <message>
      <source>achievement, badge, trophy, trophies</source>
      <translation>достижения, ачивки, значки, кубок, трофей</translation>
    </message>
    <message>
      <source>leaderboard</source>
      <translation>таблица лидеров, таблица рекордов</translation>
    </message>
  </context>
  <context>
    <name>PageView</name>
    <message>
      <source>Link: {words}</source>
      <translation>Ссылка: {words}</translation>
    </message>
  </context>
  <context>
    <name>Panels</name>
    <message>
      <source>Try the puzzle first. Then the coach will talk.</source>
      <translation>Сначала попробуйте решить задачу. Потом тренер всё расскажет.</translation>
    </message>
    <message>
      <source>The Coach pane is open. Tab leads to its moves.</source>
      <translation>Панель тренера открыта. К её ходам ведёт клавиша Tab.</translation>
    </message>
    <message>
      <source>The Coach pane will open when you leave the puzzles.</source>
      <translation>Панель тренера откроется, когда вы выйдете из задач.</translation>
    </message>
  </context>
  <context>
    <name>Piles</name>
    <message>
      <source>foundation of clubs</source>
      <extracomment>The names of piles have no article. Sentences pick their forms as {pile:form}.</extracomment>
      <translation>дом треф|to=в дом треф|from=из дома треф|in=в доме треф</translation>
    </message>
    <message>
      <source>foundation of diamonds</source>
      <translation>дом бубен|to=в дом бубен|from=из дома бубен|in=в доме бубен</translation>
    </message>
    <message>
      <source>foundation of hearts</source>
      <translation>дом червей|to=в дом червей|from=из дома червей|in=в доме червей</translation>
    </message>
    <message>
      <source>foundation of spades</source>
      <translation>дом пик|to=в дом пик|from=из дома пик|in=в доме пик</translation>
    </message>
    <message>
      <source>stock</source>
      <extracomment>The face-down pile that cards are drawn from.</extracomment>
      <translation>колода|to=в колоду|from=из колоды|in=в колоде</translation>
    </message>
    <message>
      <source>waste</source>
      <extracomment>The face-up pile that drawn cards go to.</extracomment>
      <translation>сброс|to=в сброс|from=из сброса|in=в сбросе</translation>
    </message>
    <message>
      <source>fan {number}</source>
      <extracomment>A few cards spread sideways, as in La Belle Lucie.</extracomment>
      <translation>веер {number}|to=в веер {number}|from=из веера {number}|in=в веере {number}</translation>
    </message>
    <message>
      <source>place {number}</source>
      <extracomment>A numbered place in a pyramid, a peak or a grid.</extracomment>
      <translation>место {number}|to=на место {number}|from=с места {number}|in=на месте {number}</translation>
    </message>
    <message>
      <source>reserve</source>
      <extracomment>Canfield's pile of thirteen.</extracomment>
      <translation>резерв|to=в резерв|from=из резерва|in=в резерве</translation>
    </message>
    <message>
      <source>discard pile</source>
      <extracomment>The one pile that cards are played to in Golf, TriPeaks and Pyramid.</extracomment>
      <translation>отбой|to=в отбой|from=из отбоя|in=в отбое</translation>
    </message>
    <message>
      <source>finished suit {number}</source>
      <extracomment>A pile: a whole suit that has left the table.</extracomment>
      <translation>собранная масть {number}|to=в собранную масть {number}|from=из собранной масти {number}|in=в собранной масти {number}</translation>
    </message>
    <message>
      <source>foundation at {number} o'clock</source>
      <extracomment>A pile on a clock face.</extracomment>
      <translation>дом на {number} ч|to=в дом на {number} ч|from=из дома на {number} ч|in=в доме на {number} ч</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <extracomment>A free cell, which holds one card.</extracomment>
      <translation>ячейка {number}|to=в ячейку {number}|from=из ячейки {number}|in=в ячейке {number}</translation>
    </message>
    <message>
      <source>column {number}</source>
      <translation>столбец {number}|to=в столбец {number}|from=из столбца {number}|in=в столбце {number}</translation>
    </message>
    <message>
      <source>top of the stock</source>
      <extracomment>A pile: the face-up card on the stock.</extracomment>
      <translation>верх колоды|to=на верх колоды|from=с верха колоды|in=на верху колоды</translation>
    </message>
  </context>
  <context>
    <name>PlayMenu</name>
    <message>
      <source>&amp;Hint (Looks at Face-down Cards)</source>
      <extracomment>The Hint item, while hints come from the coach who sees every card.</extracomment>
      <translation>&amp;Подсказка (видит закрытые карты)</translation>
    </message>
    <message>
      <source>You can peek only in a game with Draw 1.</source>
      <translation>Подсматривать можно, только когда из колоды берут по одной карте.</translation>
    </message>
    <message>
      <source>There is no move to undo.</source>
      <translation>Отменять нечего.</translation>
    </message>
    <message>
      <source>This game cannot be finished automatically yet.</source>
      <translation>Автосбор в этой партии пока невозможен.</translation>
    </message>
    <message>
      <source>The next card is the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Следующая карта — {card}.</translation>
    </message>
  </context>
  <context>
    <name>Podium</name>
    <message>
      <source>The three best wins</source>
      <translation>Три лучшие победы</translation>
    </message>
    <message>
      <source>Still to be won</source>
      <extracomment>An empty place on the podium.</extracomment>
      <translation>Место свободно</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>No printer is installed.</source>
      <translation>Не установлен ни один принтер.</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePanel</name>
    <message>
      <source>All Games</source>
      <translation>Все пасьянсы</translation>
    </message>
    <message>
      <source>My Own Mistakes</source>
      <translation>Мои ошибки</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Решено: {solved} из {count}</translation>
    </message>
    <message>
      <source>&amp;Next Challenge</source>
      <translation>С&amp;ледующее испытание</translation>
    </message>
    <message>
      <source>&amp;Next Puzzle</source>
      <translation>С&amp;ледующая задача</translation>
    </message>
    <message>
      <source>S&amp;kip</source>
      <translation>Проп&amp;устить</translation>
    </message>
    <message>
      <source>Back to Your &amp;Deal</source>
      <extracomment>"Done" leaves the puzzles.</extracomment>
      <translation>К своему раскла&amp;ду</translation>
    </message>
    <message>
      <source>&amp;Done</source>
      <translation>&amp;Готово</translation>
    </message>
    <message>
      <source>&amp;Step On</source>
      <translation>&amp;Шаг вперёд</translation>
    </message>
    <message>
      <source>From the &amp;Start</source>
      <translation>С н&amp;ачала</translation>
    </message>
    <message>
      <source>Retr&amp;y</source>
      <translation>&amp;Ещё раз</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>Решено задач</translation>
    </message>
    <message>
      <source>Puzzles to train</source>
      <translation>Какие задачи решать</translation>
    </message>
    <message>
      <source>&amp;Back to the Review</source>
      <translation>&amp;Назад к разбору</translation>
    </message>
  </context>
  <context>
    <name>PuzzleWords</name>
    <message>
      <source>Puzzle of the Day</source>
      <translation>Задача дня</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Работа над ошибками</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Задачник</translation>
    </message>
    <message>
      <source>Your rating: {rating}, up {change}</source>
      <translation>Ваш рейтинг: {rating} (+{change})</translation>
    </message>
    <message>
      <source>Your rating: {rating}, down {change}</source>
      <translation>Ваш рейтинг: {rating} (−{change})</translation>
    </message>
    <message>
      <source>Your rating: {rating}</source>
      <translation>Ваш рейтинг: {rating}</translation>
    </message>
    <message>
      <source>The habit: {habit}</source>
      <extracomment>{habit} is its title, such as "Keep cells free", as a link to its page.</extracomment>
      <translation>Принцип: {habit}</translation>
    </message>
    <message>
      <source>A puzzle is practice. It costs your game nothing.</source>
      <translation>Задача — это тренировка. На вашу партию она не влияет.</translation>
    </message>
    <message>
      <source>That can still be taken back, so play on.</source>
      <translation>Этот ход ещё обратим, так что играйте дальше.</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Тренер думает...</translation>
    </message>
    <message>
      <source>Find the best move</source>
      <translation>Найдите лучший ход</translation>
    </message>
    <message>
      <source>Move {number} of your {game} game broke a habit. This position turns on the same habit, and has a clearer answer.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Ход {number} вашей партии в пасьянс «{game}» нарушил один из принципов. Эта позиция — на тот же принцип, но ответ в ней яснее.</translation>
    </message>
    <message>
      <source>Find a better move</source>
      <translation>Найдите ход получше</translation>
    </message>
    <message>
      <source>In {deal}, move {number} was a mistake: {move}.</source>
      <extracomment>{deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".</extracomment>
      <translation>В партии «{deal}» ход {number} был ошибкой: {move}.</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>How hard a puzzle is.</extracomment>
      <translation>Лёгкая</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средняя</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Трудная</translation>
    </message>
    <message>
      <source>This game can still be won, but most moves lose it.</source>
      <translation>Партию ещё можно выиграть, но большинство ходов проигрывает.</translation>
    </message>
    <message>
      <source>Most moves here spoil your chances.</source>
      <translation>Большинство ходов здесь снижает ваши шансы.</translation>
    </message>
    <message>
      <source>Your answer is your first move that cannot be taken back.</source>
      <translation>Ответом считается ваш первый необратимый ход.</translation>
    </message>
    <message>
      <source>You may draw as often as you like.</source>
      <translation>Брать из колоды можно сколько угодно.</translation>
    </message>
    <message>
      <source>Draw with care: the next pass will turn up other cards than this one.</source>
      <translation>Берите из колоды осторожно: на следующем проходе выйдут другие карты.</translation>
    </message>
    <message>
      <source>Solved</source>
      <extracomment>The verdicts on a try at a puzzle.</extracomment>
      <translation>Решено</translation>
    </message>
    <message>
      <source>Not that one</source>
      <translation>Не тот ход</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Ваш ход</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>Ответ</translation>
    </message>
    <message>
      <source>That was the last one</source>
      <translation>Это была последняя</translation>
    </message>
    <message>
      <source>No puzzle here</source>
      <translation>Здесь задач нет</translation>
    </message>
    <message>
      <source>Solved: {solved} of {count}</source>
      <translation>Решено: {solved} из {count}</translation>
    </message>
    <message>
      <source>There are more puzzles in Training, in the Coach menu.</source>
      <translation>Другие задачи — в «Задачнике», в меню «Тренер».</translation>
    </message>
    <message>
      <source>No mistake of yours is waiting just now. Review a game, and its mistakes will come back here until you have solved them.</source>
      <translation>Сейчас неисправленных ошибок нет. Разберите партию, и её ошибки будут возвращаться сюда, пока вы их не исправите.</translation>
    </message>
    <message>
      <source>Left out, since many moves would do there: move {numbers}.</source>
      <extracomment>{numbers} is a list of one or more moves' numbers, such as "12 and 30".</extracomment>
      <translation>Пропущены ходы, где годилось многое: {numbers}.</translation>
    </message>
  </context>
  <context>
    <name>RankedMoves</name>
    <message>
      <source>Best moves</source>
      <translation>Лучшие ходы</translation>
    </message>
    <message>
      <source>The chance of winning is then {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>Тогда шанс на победу — {chance}.</translation>
    </message>
  </context>
  <context>
    <name>Record errors</name>
    <message>
      <source>there are {count} cards here; give one board, of 52 cards</source>
      <translation>карт здесь: {count}; нужен один расклад из 52 карт</translation>
    </message>
    <message>
      <source>{text} cannot be read as cards; leave only the cards on that line</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} не читается как карты; оставьте в этой строке только карты</translation>
    </message>
    <message>
      <source>only boards of FreeCell, Pyramid and TriPeaks can be read; for another game, give a record with a "pack:" line</source>
      <translation>читаются только расклады пасьянсов «Свободная ячейка», «Пирамида» и «Три пика»; для другого нужна запись со строкой «pack:»</translation>
    </message>
    <message>
      <source>this shows a game under way; give the cards as they were dealt</source>
      <translation>здесь показана начатая партия; укажите карты так, как они были сданы</translation>
    </message>
    <message>
      <source>this deal needs rows of {rows} cards, then the stock; it has lines of {counts}</source>
      <translation>этому раскладу нужны ряды с числом карт {rows}, затем колода; а в строках карт: {counts}</translation>
    </message>
    <message>
      <source>the cells hold more cards than there are cells: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>в ячейках больше карт, чем самих ячеек: {cards}</translation>
    </message>
    <message>
      <source>the cards do not lie in {columns} columns; give each column a line that starts with a colon</source>
      <translation>карты не разложены по столбцам (их должно быть {columns}); отведите каждому столбцу строку, начав её с двоеточия</translation>
    </message>
    <message>
      <source>deal cannot be {value}; it is a whole number from 1 up, of at most 20 digits</source>
      <translation>значение {value} недопустимо для deal; нужно целое число от 1, не длиннее 20 цифр</translation>
    </message>
    <message>
      <source>deal {value} cannot be dealt in this game; "ms" numbers end at 31999 here</source>
      <translation>расклад {value} нельзя сдать в этом пасьянсе; номера «ms» здесь кончаются на 31999</translation>
    </message>
    <message>
      <source>{value} is a deal of another game</source>
      <translation>{value} — расклад другого пасьянса</translation>
    </message>
    <message>
      <source>this is a formatted document; save it as plain text</source>
      <translation>это документ с форматированием; сохраните его как обычный текст</translation>
    </message>
    <message>
      <source>this is far more text than one game needs</source>
      <translation>здесь гораздо больше текста, чем нужно для одной партии</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <extracomment>These start with a small letter. Quoted keys and words of a record stay in English. {cause} is a clause.</extracomment>
      <translation>строка {line}: {cause}</translation>
    </message>
    <message>
      <source>move {number}, {move}, is not legal. {reason}</source>
      <extracomment>{move} is a move. {reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>ход {number}, {move}, не по правилам. {reason}</translation>
    </message>
    <message>
      <source>a second record starts here; keep one at a time</source>
      <translation>здесь начинается вторая запись; оставьте только одну</translation>
    </message>
    <message>
      <source>the record is empty</source>
      <translation>запись пуста</translation>
    </message>
    <message>
      <source>a game record starts with the line "solonqt 1"</source>
      <translation>запись партии начинается со строки «solonqt 1»</translation>
    </message>
    <message>
      <source>unknown key {key} is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>неизвестный ключ {key} пропущен</translation>
    </message>
    <message>
      <source>{text} is not part of the record and is ignored</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>фрагмент {text} не относится к записи и пропущен</translation>
    </message>
    <message>
      <source>{text} stands among the moves; remove it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>среди ходов стоит фрагмент {text}; удалите его</translation>
    </message>
    <message>
      <source>{text} has no key, such as "moves:", before it</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>перед {text} нет ключа, например «moves:»</translation>
    </message>
    <message>
      <source>format version {version} needs a newer SolonQt</source>
      <translation>для формата версии {version} нужна более новая версия SolonQt</translation>
    </message>
    <message>
      <source>there is no format version {version}</source>
      <translation>формата версии {version} не существует</translation>
    </message>
    <message>
      <source>{text} must come after the line "solonqt 1"</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>фрагмент {text} должен стоять после строки «solonqt 1»</translation>
    </message>
    <message>
      <source>{text} is not a card; cards look like AS, 7H, TD or 10D</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} — не карта; карты записываются так: AS, 7H, TD или 10D</translation>
    </message>
    <message>
      <source>the pack lacks {missing}, and has {extra} too often</source>
      <extracomment>The placeholders are lists of cards, such as "AS, 7H".</extracomment>
      <translation>в колоде не хватает {missing} и есть лишние карты: {extra}</translation>
    </message>
    <message>
      <source>the pack lacks {missing}</source>
      <translation>в колоде не хватает {missing}</translation>
    </message>
    <message>
      <source>the pack has {extra} too often</source>
      <translation>в колоде есть лишние карты: {extra}</translation>
    </message>
    <message>
      <source>this game cannot start from a "position:"</source>
      <translation>этот пасьянс нельзя начать с «position:»</translation>
    </message>
    <message>
      <source>{text} must start with the key of a pile, and each is given once</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>{text} должно начинаться с клавиши стопки, и каждая стопка указывается один раз</translation>
    </message>
    <message>
      <source>the foundation with {card} does not run up in suit from its ace</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>дом с картой {card} не собран по масти от туза</translation>
    </message>
    <message>
      <source>cell {cell} holds more than one card</source>
      <translation>в ячейке {cell} больше одной карты</translation>
    </message>
    <message>
      <source>in column {column}, no deal or move can have put {card} on {under}</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>в столбце {column} карта {card} не могла оказаться на карте {under} ни при сдаче, ни после хода</translation>
    </message>
    <message>
      <source>these moves need a board above them, or a title such as "FreeCell #1"</source>
      <translation>перед этими ходами нужен расклад или заголовок вроде «FreeCell #1»</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>не удаётся прочитать файл ({reason})</translation>
    </message>
    <message>
      <source>a record may be at most 1 MB</source>
      <translation>запись не может быть больше 1 МБ</translation>
    </message>
    <message>
      <source>a record may hold at most 50,000 moves</source>
      <translation>в записи может быть не больше 50 000 ходов</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has no "moves:" line</source>
      <translation>похоже, запись оборвана: в ней нет строки «moves:»</translation>
    </message>
    <message>
      <source>the record seems to be cut short: it has {found} of its {count} moves</source>
      <translation>похоже, запись оборвана: ходов в ней {found} из {count}</translation>
    </message>
    <message>
      <source>the record has no "{key}:" line</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>в записи нет строки «{key}:»</translation>
    </message>
    <message>
      <source>a record has "{first}:" or "{second}:", but not both</source>
      <translation>в записи может быть «{first}:» или «{second}:», но не то и другое сразу</translation>
    </message>
    <message>
      <source>{key} is given twice, as {first} and as {second}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>ключ {key} указан дважды: {first} и {second}</translation>
    </message>
    <message>
      <source>{key} cannot be {value} and is ignored</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>значение {value} недопустимо для {key} и пропущено</translation>
    </message>
    <message>
      <source>some undone moves are ignored: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>часть отменённых ходов пропущена: {reason}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like 3a, 32 or 1h</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>ход {number}, {text}, не распознан; ходы выглядят так: 3a, 32 или 1h</translation>
    </message>
    <message>
      <source>game cannot be {value}; the nearest are: {games}</source>
      <translation>значение {value} недопустимо для game; ближе всего: {games}</translation>
    </message>
    <message>
      <source>{key} cannot be {value}; it is one of: {allowed}</source>
      <extracomment>{key} is a key of a record, such as "draw".</extracomment>
      <translation>значение {value} недопустимо для {key}; возможные значения: {allowed}</translation>
    </message>
    <message>
      <source>move {number}, {text}, is not a move; moves look like S-S, 3-5 or 7-F</source>
      <extracomment>{text} is text that is quoted or shown as it is.</extracomment>
      <translation>ход {number}, {text}, не распознан; ходы записываются так: S-S, 3-5 или 7-F</translation>
    </message>
  </context>
  <context>
    <name>Refusals</name>
    <message>
      <source>There are no cards in the stock.</source>
      <translation>В колоде нет карт.</translation>
    </message>
    <message>
      <source>There are no cards in the waste. Draw first.</source>
      <translation>В сбросе нет карт. Сначала возьмите из колоды.</translation>
    </message>
    <message>
      <source>There are no cards in that column.</source>
      <translation>В этом столбце нет карт.</translation>
    </message>
    <message>
      <source>There are no cards in that fan.</source>
      <translation>В этом веере нет карт.</translation>
    </message>
    <message>
      <source>There are no cards in the reserve.</source>
      <translation>В резерве нет карт.</translation>
    </message>
    <message>
      <source>There are no cards on that foundation.</source>
      <translation>В этом доме нет карт.</translation>
    </message>
    <message>
      <source>There are no passes left.</source>
      <translation>Проходов больше не осталось.</translation>
    </message>
    <message>
      <source>There are no redeals left.</source>
      <translation>Пересдач больше не осталось.</translation>
    </message>
    <message>
      <source>That card is not next on the foundation.</source>
      <translation>Очередь этой карты идти в дом ещё не пришла.</translation>
    </message>
    <message>
      <source>That card is not one above or below the discard.</source>
      <translation>Карта должна быть на одну старше или младше карты отбоя.</translation>
    </message>
    <message>
      <source>Only a king goes on an empty column.</source>
      <translation>В пустой столбец можно положить только короля.</translation>
    </message>
    <message>
      <source>Colours must alternate.</source>
      <translation>Цвета должны чередоваться.</translation>
    </message>
    <message>
      <source>Suits must match.</source>
      <translation>Масти должны совпадать.</translation>
    </message>
    <message>
      <source>That card is out of sequence.</source>
      <translation>Эта карта не подходит по старшинству.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are.</source>
      <translation>Из дома карты брать нельзя.</translation>
    </message>
    <message>
      <source>Foundation cards stay where they are. The Options menu can let them come back.</source>
      <translation>Из дома карты брать нельзя. Возврат можно разрешить в меню «Параметры».</translation>
    </message>
    <message>
      <source>Part of a run cannot move: take the whole column or its top card.</source>
      <translation>Часть цепочки переносить нельзя: возьмите весь столбец или его верхнюю карту.</translation>
    </message>
    <message>
      <source>Only one card at a time can make that move.</source>
      <translation>Такой ход можно сделать только одной картой.</translation>
    </message>
    <message>
      <source>That pile does not have that many face-up cards.</source>
      <translation>В этой стопке нет столько открытых карт.</translation>
    </message>
    <message>
      <source>An empty fan stays empty.</source>
      <translation>Пустой веер не заполняется.</translation>
    </message>
    <message>
      <source>Cards go only to the discard pile.</source>
      <translation>Карты можно класть только в отбой.</translation>
    </message>
    <message>
      <source>Stock cards cannot be played in this game.</source>
      <translation>В этом пасьянсе картами из колоды не ходят.</translation>
    </message>
    <message>
      <source>Cards cannot be put there.</source>
      <translation>Сюда карты класть нельзя.</translation>
    </message>
    <message>
      <source>That card has nowhere to go just now.</source>
      <translation>Этой карте сейчас некуда идти.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>Карта уже там.</translation>
    </message>
    <message>
      <source>This game has no such pile.</source>
      <translation>В этом пасьянсе нет такой стопки.</translation>
    </message>
    <message>
      <source>After F, name a suit: C, D, H or S.</source>
      <extracomment>The letters are keys, and stay: clubs, diamonds, hearts, spades.</extracomment>
      <translation>После F укажите масть: C (трефы), D (бубны), H (черви) или S (пики).</translation>
    </message>
    <message>
      <source>The game is already won.</source>
      <translation>Партия уже выиграна.</translation>
    </message>
    <message>
      <source>This game has no stock.</source>
      <translation>В этом пасьянсе нет колоды.</translation>
    </message>
    <message>
      <source>That card is face down.</source>
      <translation>Эта карта закрыта.</translation>
    </message>
    <message>
      <source>That card is still covered.</source>
      <translation>На этой карте ещё лежат другие.</translation>
    </message>
    <message>
      <source>There is no card in that place.</source>
      <translation>На этом месте нет карты.</translation>
    </message>
    <message>
      <source>There is no card in that cell.</source>
      <translation>В этой ячейке нет карты.</translation>
    </message>
    <message>
      <source>That cell already holds a card.</source>
      <translation>Эта ячейка уже занята.</translation>
    </message>
    <message>
      <source>Every cell is full.</source>
      <translation>Все ячейки заняты.</translation>
    </message>
    <message>
      <source>A card cannot move from one cell to another.</source>
      <translation>Из ячейки в ячейку карту переносить нельзя.</translation>
    </message>
    <message>
      <source>After C, give the number of a cell.</source>
      <extracomment>C is a key, and stays.</extracomment>
      <translation>После C укажите номер ячейки.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in alternating colours.</source>
      <translation>Вместе переносятся только карты, идущие по убыванию с чередованием цвета.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Вместе переносятся только карты одной масти, идущие по убыванию.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in rank.</source>
      <translation>Вместе переносятся только карты, идущие по убыванию.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Пустой столбец не заполняется.</translation>
    </message>
    <message>
      <source>Only a card one rank below the base goes on an empty column.</source>
      <translation>В пустой столбец можно положить только карту на одну младше начальной.</translation>
    </message>
    <message>
      <source>Cards are not built on each other in this game.</source>
      <translation>В этом пасьянсе карты друг на друга не кладут.</translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells and columns: only %n can move there.</source>
      <translation>
        <numerusform>Не хватает свободных ячеек и столбцов: туда можно перенести только %n карту.</numerusform>
        <numerusform>Не хватает свободных ячеек и столбцов: туда можно перенести только %n карты.</numerusform>
        <numerusform>Не хватает свободных ячеек и столбцов: туда можно перенести только %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That run is too long for the free cells: only %n can move.</source>
      <translation>
        <numerusform>Не хватает свободных ячеек: можно перенести только %n карту.</numerusform>
        <numerusform>Не хватает свободных ячеек: можно перенести только %n карты.</numerusform>
        <numerusform>Не хватает свободных ячеек: можно перенести только %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Those two cards do not add up to 13.</source>
      <translation>Эти две карты не дают в сумме 13.</translation>
    </message>
    <message>
      <source>Only a king leaves alone. Pair this card with one that makes 13.</source>
      <translation>Без пары снимается только король. Найдите карту, которая с этой даст 13.</translation>
    </message>
    <message>
      <source>No other column shows a higher card of that suit.</source>
      <translation>Ни в одном другом столбце сверху нет старшей карты этой масти.</translation>
    </message>
    <message>
      <source>A suit leaves by itself, once it runs from king down to ace.</source>
      <translation>Масть уходит сама, когда собрана от короля до туза.</translation>
    </message>
    <message>
      <source>The top row starts with fours, the second with threes and the third with twos.</source>
      <translation>Верхний ряд начинается с четвёрок, второй — с троек, третий — с двоек.</translation>
    </message>
    <message>
      <source>That place takes the card three ranks higher in the same suit.</source>
      <translation>Сюда кладётся карта той же масти на три старше.</translation>
    </message>
    <message>
      <source>The card there is out of place, so nothing can be built on it.</source>
      <translation>Карта там лежит не на своём месте, и класть на неё ничего нельзя.</translation>
    </message>
    <message>
      <source>That place is complete.</source>
      <translation>Это место уже собрано.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when it is empty.</source>
      <translation>В нижнем ряду карту можно положить только на пустое место.</translation>
    </message>
    <message>
      <source>Only aces go to the discard pile.</source>
      <translation>В отбой идут только тузы.</translation>
    </message>
    <message>
      <source>A card can move only to a gap.</source>
      <translation>Карту можно перенести только на пустое место.</translation>
    </message>
    <message>
      <source>Only a two goes at the start of a row.</source>
      <translation>В начало ряда можно положить только двойку.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>За королём или за другим пустым местом ничего положить нельзя.</translation>
    </message>
    <message>
      <source>That gap takes the card that follows its left neighbour in suit.</source>
      <translation>Сюда кладётся следующая по старшинству карта той же масти, что и слева.</translation>
    </message>
    <message>
      <source>Put a card in every column before you deal another row.</source>
      <translation>Прежде чем сдать новый ряд, заполните все пустые столбцы.</translation>
    </message>
  </context>
  <context>
    <name>Remarks</name>
    <message>
      <source>This deal has the same rules for everyone.</source>
      <translation>Правила этого расклада одинаковы для всех.</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>Игра на паузе.</translation>
    </message>
    <message>
      <source>No card can move. Click the stock or press D to redeal.</source>
      <extracomment>D is a key, and stays.</extracomment>
      <translation>Ходов нет. Щёлкните по колоде или нажмите D, чтобы пересдать.</translation>
    </message>
    <message>
      <source>Your {game} game is waiting: {key} returns to it.</source>
      <extracomment>{game} is such as "Klondike", and {key} is "Ctrl+B".</extracomment>
      <translation>Ваша партия в пасьянс «{game}» отложена: {key} вернёт к ней.</translation>
    </message>
    <message>
      <source>This game is won. Press F2 to deal another.</source>
      <translation>Партия выиграна. Нажмите F2, чтобы сдать новый расклад.</translation>
    </message>
    <message>
      <source>This game is over. You can play on, but it no longer counts.</source>
      <translation>Партия окончена. Можно играть дальше, но уже без зачёта.</translation>
    </message>
    <message>
      <source>This is practice: it gives no result and no secret word.</source>
      <translation>Это тренировка: она не даёт ни результата, ни секретного слова.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}. It is your best.</source>
      <translation>Раунд окончен: счёт {total}, пар {par}. Это ваш рекорд.</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Раунд окончен: счёт {total}, пар {par}.</translation>
    </message>
    <message>
      <source>The rest of this game can play itself.</source>
      <translation>Остаток этой партии можно собрать автоматически.</translation>
    </message>
  </context>
  <context>
    <name>Report Card errors</name>
    <message>
      <source>it has no record of the moves</source>
      <translation>нет записи ходов</translation>
    </message>
    <message>
      <source>it has no date that can be read</source>
      <translation>не удаётся прочитать дату</translation>
    </message>
    <message>
      <source>its record does not replay: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>запись не воспроизводится: {reason}</translation>
    </message>
    <message>
      <source>its moves do not win the game</source>
      <translation>записанные ходы не ведут к победе</translation>
    </message>
    <message>
      <source>the coach finished the game</source>
      <translation>партию доиграл тренер</translation>
    </message>
    <message>
      <source>it was a practice game</source>
      <translation>это была тренировка</translation>
    </message>
    <message>
      <source>the file cannot be read ({reason})</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>не удаётся прочитать файл ({reason})</translation>
    </message>
    <message>
      <source>a Report Card may be at most 8 MB</source>
      <translation>грамота не может быть больше 8 МБ</translation>
    </message>
    <message>
      <source>the Report Card has no name on it</source>
      <translation>в грамоте не указано имя</translation>
    </message>
    <message>
      <source>the Report Card holds no wins</source>
      <translation>в грамоте нет побед</translation>
    </message>
    <message>
      <source>a Report Card may hold at most 5,000 wins</source>
      <translation>в грамоте может быть не больше 5000 побед</translation>
    </message>
    <message>
      <source>a PDF holds no moves; ask for the file from Save to Send</source>
      <translation>в PDF нет ходов; попросите файл, созданный кнопкой «Файл для отправки»</translation>
    </message>
    <message>
      <source>the Report Card is damaged or cut short; ask for it again</source>
      <translation>грамота повреждена или обрезана; попросите прислать её снова</translation>
    </message>
    <message>
      <source>this is not a Report Card file</source>
      <translation>это не файл грамоты</translation>
    </message>
    <message>
      <source>the file holds more than one Report Card</source>
      <translation>в файле больше одной грамоты</translation>
    </message>
    <message>
      <source>this Report Card needs a newer SolonQt</source>
      <translation>для этой грамоты нужна более новая версия SolonQt</translation>
    </message>
  </context>
  <context>
    <name>ReportCardDialog</name>
    <message>
      <source>Report Card</source>
      <translation>Грамота</translation>
    </message>
    <message numerus="yes">
      <source>Print &amp;all %n page(s)</source>
      <translation>
        <numerusform>Печатать &amp;всё: %n страница</numerusform>
        <numerusform>Печатать &amp;всё: %n страницы</numerusform>
        <numerusform>Печатать &amp;всё: %n страниц</numerusform>
      </translation>
    </message>
    <message>
      <source>The Report Card could not be printed.</source>
      <translation>Не удалось напечатать грамоту.</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Сохранить в PDF</translation>
    </message>
    <message>
      <source>PDF files (*.pdf)</source>
      <translation>Файлы PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Type your name first: the Hall of Fame lists it.</source>
      <translation>Сначала введите имя: оно появится в Зале славы.</translation>
    </message>
    <message>
      <source>Save to Send</source>
      <translation>Сохранить для отправки</translation>
    </message>
    <message>
      <source>Report Cards (*{suffix})</source>
      <extracomment>{suffix} is a file's ending.</extracomment>
      <translation>Грамоты (*{suffix})</translation>
    </message>
    <message>
      <source>Send {file} to whoever keeps the Hall of Fame. They take it in there with Import Report Cards.</source>
      <extracomment>{file} is a file's name.</extracomment>
      <translation>Отправьте {file} тому, кто ведёт Зал славы. Там файл принимают кнопкой «Импорт грамот».</translation>
    </message>
    <message>
      <source>It holds your best wins. Lesser ones that did not fit: {count}.</source>
      <translation>В нём ваши лучшие победы. Не поместилось менее ценных: {count}.</translation>
    </message>
    <message>
      <source>Your &amp;name:</source>
      <translation>Ваше &amp;имя:</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Ваше имя</translation>
    </message>
    <message>
      <source>Add pages that list every secret word, on paper and in the PDF</source>
      <translation>Добавить страницы со всеми секретными словами — на бумаге и в PDF</translation>
    </message>
    <message>
      <source>&amp;Card</source>
      <extracomment>A tab: the Report Card itself.</extracomment>
      <translation>&amp;Грамота</translation>
    </message>
    <message>
      <source>&amp;Words and Wins</source>
      <translation>&amp;Слова и победы</translation>
    </message>
    <message>
      <source>Secret words and the wins that earned them</source>
      <translation>Секретные слова и победы, которые их принесли</translation>
    </message>
    <message>
      <source>&amp;Print...</source>
      <translation>&amp;Печать...</translation>
    </message>
    <message>
      <source>Save as P&amp;DF...</source>
      <translation>Со&amp;хранить в PDF...</translation>
    </message>
    <message>
      <source>&amp;Save to Send...</source>
      <translation>&amp;Файл для отправки...</translation>
    </message>
    <message>
      <source>Save a file that another player's Hall of Fame can take in</source>
      <translation>Сохранить файл, который другой игрок сможет принять в свой Зал славы</translation>
    </message>
  </context>
  <context>
    <name>Revealed</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Всё, что удалось из него прочитать, сохранено.</translation>
    </message>
  </context>
  <context>
    <name>Review</name>
    <message>
      <source>Inaccuracy</source>
      <extracomment>The three marks of a chess review, from the mildest.</extracomment>
      <translation>Неточность</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Ошибка</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Зевок</translation>
    </message>
    <message>
      <source>This move lost the game.</source>
      <translation>Этот ход привёл к проигрышу.</translation>
    </message>
    <message>
      <source>This move lost the game, but that could not have been known.</source>
      <translation>Этот ход привёл к проигрышу, но знать этого было нельзя.</translation>
    </message>
    <message>
      <source>No move has been made yet.</source>
      <translation>Ещё не сделано ни одного хода.</translation>
    </message>
    <message>
      <source>You decided nothing, and stopping here gives up your chances.</source>
      <translation>Вы не приняли ни одного решения, а остановиться здесь — значит отказаться от своих шансов.</translation>
    </message>
    <message>
      <source>No one move was a clear mistake, but small slips added up.</source>
      <translation>Явных ошибок не было, но накопились мелкие промахи.</translation>
    </message>
    <message>
      <source>You won, though move {worst} put the game at risk.</source>
      <extracomment>{worst} and {losing} are the numbers of moves.</extracomment>
      <translation>Вы выиграли, хотя ход {worst} поставил партию под угрозу.</translation>
    </message>
    <message>
      <source>You played well, and won.</source>
      <translation>Вы хорошо сыграли и победили.</translation>
    </message>
    <message>
      <source>This deal could not be won, but there is something to learn at move {worst}.</source>
      <translation>Этот расклад нельзя было выиграть, но ход {worst} поучителен.</translation>
    </message>
    <message>
      <source>You played well; this deal could not be won.</source>
      <translation>Вы сыграли хорошо; этот расклад нельзя было выиграть.</translation>
    </message>
    <message>
      <source>This deal could not be won.</source>
      <translation>Этот расклад нельзя было выиграть.</translation>
    </message>
    <message>
      <source>This game can still be won, though move {worst} put it at risk.</source>
      <translation>Партию ещё можно выиграть, хотя ход {worst} поставил её под угрозу.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but this game can still be won: play on.</source>
      <translation>Ваши решения были верными, но партию ещё можно выиграть: играйте дальше.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, and there was a better one.</source>
      <translation>Ход {losing} привёл к проигрышу, а был ход лучше.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game by bad luck; the one to learn from is move {worst}.</source>
      <translation>Ход {losing} привёл к проигрышу по невезению; поучителен же ход {worst}.</translation>
    </message>
    <message>
      <source>You played well; move {losing} lost the game, but you could not have known.</source>
      <translation>Вы сыграли хорошо; ход {losing} привёл к проигрышу, но знать этого вы не могли.</translation>
    </message>
    <message>
      <source>Move {losing} lost the game, but you could not have known.</source>
      <translation>Ход {losing} привёл к проигрышу, но знать этого вы не могли.</translation>
    </message>
    <message>
      <source>Move {worst} cost you the most.</source>
      <translation>Дороже всего вам обошёлся ход {worst}.</translation>
    </message>
    <message>
      <source>Your decisions were sound, but stopping here gives up your chances.</source>
      <translation>Ваши решения были верными, но остановиться здесь — значит отказаться от своих шансов.</translation>
    </message>
    <message>
      <source>The coach finds no mistake in your play.</source>
      <translation>Тренер не находит ошибок в вашей игре.</translation>
    </message>
    <message>
      <source>Better move</source>
      <extracomment>A heading over the move that should have been played.</extracomment>
      <translation>Ход получше</translation>
    </message>
    <message>
      <source>Well found</source>
      <extracomment>A heading over a hard decision that the player got right.</extracomment>
      <translation>Сильный ход</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and other cards that matter in yellow.</source>
      <translation>Ваш ход обведён синим, а другие важные карты — жёлтым.</translation>
    </message>
    <message>
      <source>Your move is outlined in blue, and the better one in orange.</source>
      <translation>Ваш ход обведён синим, а более сильный — оранжевым.</translation>
    </message>
    <message>
      <source>Your moves are judged only on the cards that you had seen.</source>
      <translation>Ваши ходы оцениваются только по тем картам, которые вы видели.</translation>
    </message>
    <message>
      <source>Here the graph only shows how your chances rose and fell.</source>
      <translation>Здесь график показывает лишь, как росли и падали ваши шансы.</translation>
    </message>
    <message>
      <source>It made a win less likely.</source>
      <translation>Шанс на победу снизился.</translation>
    </message>
    <message>
      <source>It threw away a sure win.</source>
      <translation>Верная победа упущена.</translation>
    </message>
    <message numerus="yes">
      <source>It cost about %n point(s) of your chance of winning.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Шанс на победу снизился примерно на %n пункт.</numerusform>
        <numerusform>Шанс на победу снизился примерно на %n пункта.</numerusform>
        <numerusform>Шанс на победу снизился примерно на %n пунктов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Good luck</source>
      <extracomment>A heading: the player was lucky. It is not a wish.</extracomment>
      <translation>Повезло</translation>
    </message>
    <message>
      <source>What turned up made a win more likely.</source>
      <translation>Открывшиеся карты повысили шанс на победу.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up added about %n point(s) to your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Открывшиеся карты повысили ваш шанс примерно на %n пункт.</numerusform>
        <numerusform>Открывшиеся карты повысили ваш шанс примерно на %n пункта.</numerusform>
        <numerusform>Открывшиеся карты повысили ваш шанс примерно на %n пунктов.</numerusform>
      </translation>
    </message>
    <message>
      <source>Bad luck</source>
      <translation>Не повезло</translation>
    </message>
    <message>
      <source>What turned up made a win less likely.</source>
      <translation>Открывшиеся карты снизили шанс на победу.</translation>
    </message>
    <message numerus="yes">
      <source>What turned up took about %n point(s) off your chance.</source>
      <extracomment>Points are percentage points, not the score.</extracomment>
      <translation>
        <numerusform>Открывшиеся карты снизили ваш шанс примерно на %n пункт.</numerusform>
        <numerusform>Открывшиеся карты снизили ваш шанс примерно на %n пункта.</numerusform>
        <numerusform>Открывшиеся карты снизили ваш шанс примерно на %n пунктов.</numerusform>
      </translation>
    </message>
    <message>
      <source>After this move, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>После этого хода шанс на победу был около {chance}.</translation>
    </message>
    <message>
      <source>At the start, the chance of winning was about {chance}.</source>
      <extracomment>{chance} is a percentage, such as "45%".</extracomment>
      <translation>В начале шанс на победу был около {chance}.</translation>
    </message>
    <message>
      <source>Seeing every card</source>
      <extracomment>A heading over what the coach who sees every card has found.</extracomment>
      <translation>Если видеть все карты</translation>
    </message>
    <message>
      <source>With the best play</source>
      <extracomment>The same heading, in a game that hides no card.</extracomment>
      <translation>При лучшей игре</translation>
    </message>
    <message>
      <source>Winning move</source>
      <extracomment>A heading over the move that would have won.</extracomment>
      <translation>Выигрывающий ход</translation>
    </message>
    <message>
      <source>With every card seen, the game could still be won.</source>
      <translation>Зная все карты, партию ещё можно было выиграть.</translation>
    </message>
    <message>
      <source>With every card seen, this deal could be won.</source>
      <translation>Зная все карты, этот расклад можно было выиграть.</translation>
    </message>
    <message>
      <source>Even with every card seen, this deal could not be won.</source>
      <translation>Даже зная все карты, этот расклад нельзя было выиграть.</translation>
    </message>
    <message>
      <source>Even with every card seen, the game could no longer be won.</source>
      <translation>Даже зная все карты, партию уже нельзя было выиграть.</translation>
    </message>
    <message>
      <source>The game could still be won.</source>
      <translation>Партию ещё можно было выиграть.</translation>
    </message>
    <message>
      <source>This deal could be won.</source>
      <translation>Этот расклад можно было выиграть.</translation>
    </message>
    <message>
      <source>The game could no longer be won.</source>
      <translation>Партию уже нельзя было выиграть.</translation>
    </message>
    <message>
      <source>There is no accuracy, since no choice of yours had a win at stake.</source>
      <translation>Точность не оценивается: ни от одного вашего решения победа не зависела.</translation>
    </message>
    <message>
      <source>No accuracy</source>
      <extracomment>A heading, in a game that had no decision to judge.</extracomment>
      <translation>Без оценки точности</translation>
    </message>
    <message>
      <source>Accuracy is how well your decisions kept your chances. Forced moves and luck do not count.</source>
      <translation>Точность показывает, насколько ваши решения сохраняли шансы. Вынужденные ходы и везение не в счёт.</translation>
    </message>
    <message>
      <source>If you gave up now, it would be {accuracy}.</source>
      <extracomment>"It" is the accuracy. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Если сдаться сейчас, она составит {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy so far</source>
      <extracomment>A heading, in a game that has not ended.</extracomment>
      <translation>Текущая точность</translation>
    </message>
    <message>
      <source>Giving up a game that still had chances counts as a decision.</source>
      <translation>Сдаться, когда шансы ещё есть, — тоже решение.</translation>
    </message>
    <message>
      <source>Without that, your accuracy was {accuracy}.</source>
      <extracomment>"That" is giving up. {accuracy} is a percentage, such as "85%".</extracomment>
      <translation>Без него ваша точность — {accuracy}.</translation>
    </message>
    <message>
      <source>Accuracy, with giving up</source>
      <extracomment>A heading: the figure counts giving up as a decision. Keep it short.</extracomment>
      <translation>Точность с учётом отказа</translation>
    </message>
    <message>
      <source>Your choices</source>
      <translation>Ваши решения</translation>
    </message>
    <message>
      <source>Luck</source>
      <extracomment>The luck of the cards that turned up.</extracomment>
      <translation>Случай</translation>
    </message>
    <message>
      <source>Winnable</source>
      <extracomment>These three say whether the game could be won from a position.</extracomment>
      <translation>Решаемо</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Проиграно</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Неясно</translation>
    </message>
    <message>
      <source>Inaccuracies: {count}</source>
      <extracomment>The three marks of a review, from the least costly to the most, as in chess.</extracomment>
      <translation>Неточности: {count}</translation>
    </message>
    <message>
      <source>Mistakes: {count}</source>
      <translation>Ошибки: {count}</translation>
    </message>
    <message>
      <source>Blunders: {count}</source>
      <translation>Зевки: {count}</translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message>
      <source>Accuracy</source>
      <extracomment>How well the game was played, as a percentage.</extracomment>
      <translation>Точность</translation>
    </message>
    <message>
      <source>Review of {deal}</source>
      <extracomment>{deal} is a number if it follows #, and otherwise a title.</extracomment>
      <translation>Разбор: {deal}</translation>
    </message>
    <message>
      <source>The coach is thinking...</source>
      <translation>Тренер думает...</translation>
    </message>
    <message>
      <source>Legend</source>
      <extracomment>What the colours of the graph mean. A screen reader reads out any longer name unasked.</extracomment>
      <translation>Легенда</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>Готовность разбора</translation>
    </message>
    <message>
      <source>Notes</source>
      <extracomment>The comments of the coach on one move.</extracomment>
      <translation>Комментарии</translation>
    </message>
    <message>
      <source>&amp;Your Line</source>
      <extracomment>The moves that the player made.</extracomment>
      <translation>Ва&amp;ш вариант</translation>
    </message>
    <message>
      <source>Step through your moves on the table</source>
      <translation>Показать ваши ходы на столе один за другим</translation>
    </message>
    <message>
      <source>Step through the other moves on the table</source>
      <translation>Показать другой вариант на столе ход за ходом</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Go to the deal</source>
      <translation>К начальному раскладу</translation>
    </message>
    <message>
      <source>One move back</source>
      <translation>На ход назад</translation>
    </message>
    <message>
      <source>One move on</source>
      <translation>На ход вперёд</translation>
    </message>
    <message>
      <source>Go to the last move</source>
      <translation>К последнему ходу</translation>
    </message>
    <message>
      <source>&amp;Next Mistake</source>
      <translation>К &amp;ошибке</translation>
    </message>
    <message>
      <source>&amp;Play Through</source>
      <extracomment>Runs through the moves by itself, like a film.</extracomment>
      <translation>&amp;Просмотр</translation>
    </message>
    <message>
      <source>&amp;Winning Line</source>
      <extracomment>The moves that would have won.</extracomment>
      <translation>&amp;Выигрыш</translation>
    </message>
    <message>
      <source>Watch the coach win, from the last position where it could</source>
      <translation>Посмотреть, как тренер выигрывает из последней позиции, где это возможно</translation>
    </message>
    <message>
      <source>&amp;Try Again</source>
      <translation>&amp;Работа над ошибками</translation>
    </message>
    <message>
      <source>Look for the better moves yourself, as puzzles on the table</source>
      <translation>Найти лучшие ходы самостоятельно, решая задачи на столе</translation>
    </message>
    <message>
      <source>Play From &amp;Here</source>
      <translation>&amp;Играть отсюда</translation>
    </message>
    <message>
      <source>Go on from this position, as practice</source>
      <translation>Продолжить с этой позиции в виде тренировки</translation>
    </message>
  </context>
  <context>
    <name>Rules</name>
    <message>
      <source>The ace of spades starts the discard pile, in the middle.</source>
      <translation>Туз пик кладётся в середину и начинает отбой.</translation>
    </message>
    <message>
      <source>Twelve cards, from a two to a king, start the foundations, clockwise from five o'clock.</source>
      <translation>Двенадцать карт, от двойки до короля, начинают дома: по часовой стрелке, с пяти часов.</translation>
    </message>
    <message>
      <source>A king goes on an ace.</source>
      <translation>На туза кладётся король.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher, of any suit.</source>
      <translation>Карта кладётся на карту на одну старше, любой масти.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the other colour.</source>
      <translation>Карта кладётся на карту другого цвета на одну старше.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher and of the same suit.</source>
      <translation>Карта кладётся на карту той же масти на одну старше.</translation>
    </message>
    <message>
      <source>A card goes on a card that is one rank higher or lower and of the same suit.</source>
      <translation>Карта кладётся на карту той же масти на одну старше или младше.</translation>
    </message>
    <message>
      <source>Only the top card of a pile moves, one card at a time.</source>
      <translation>Переносить можно только верхнюю карту стопки, по одной.</translation>
    </message>
    <message>
      <source>Cards that are built on each other make a run, and any part of it moves as one.</source>
      <translation>Карты, сложенные по порядку, образуют цепочку, и любую её часть можно перенести целиком.</translation>
    </message>
    <message>
      <source>Cards move together only if they run down in one suit.</source>
      <translation>Вместе переносятся только карты одной масти, идущие по убыванию.</translation>
    </message>
    <message>
      <source>Cards that are built on each other move as one run, of at most one card more than there are empty cells.</source>
      <translation>Карты, сложенные по порядку, переносятся одной цепочкой. Карт в ней может быть самое большее на одну больше, чем свободных ячеек.</translation>
    </message>
    <message>
      <source>Each empty column doubles the number of cards that can move together, unless they go there.</source>
      <translation>Каждый пустой столбец удваивает число карт, которые можно перенести вместе, если только они не идут в него самого.</translation>
    </message>
    <message>
      <source>Any face-up card can move, and takes along all the cards on it, in any order.</source>
      <translation>Любую открытую карту можно перенести вместе со всеми картами на ней, в каком бы порядке они ни лежали.</translation>
    </message>
    <message>
      <source>Either a whole column moves, or just its top card.</source>
      <translation>Переносится либо весь столбец, либо только его верхняя карта.</translation>
    </message>
    <message>
      <source>An empty column takes anything that can move.</source>
      <translation>В пустой столбец можно положить всё, что можно перенести.</translation>
    </message>
    <message>
      <source>An empty column takes only a king, with any cards that move with it.</source>
      <translation>В пустой столбец можно положить только короля, вместе с картами, которые переносятся с ним.</translation>
    </message>
    <message>
      <source>An empty column takes only a card one rank below the base, with any cards that move with it.</source>
      <translation>В пустой столбец можно положить только карту на одну младше начальной, вместе с картами, которые переносятся с ней.</translation>
    </message>
    <message>
      <source>An empty column stays empty.</source>
      <translation>Пустой столбец не заполняется.</translation>
    </message>
    <message>
      <source>No card can be moved to an empty fan.</source>
      <translation>В пустой веер карты переносить нельзя.</translation>
    </message>
    <message>
      <source>One card starts a foundation, and its rank is the base.</source>
      <translation>Одна карта кладётся в дом, и её достоинство становится начальным.</translation>
    </message>
    <message>
      <source>The rank of the card at the bottom of column 1 is the base. The other three cards of that rank start foundations.</source>
      <translation>Карта на дне столбца 1 задаёт начальное достоинство. Три другие карты этого достоинства начинают дома.</translation>
    </message>
    <message>
      <source>The kings are moved to the bottom of their columns.</source>
      <translation>Короли перекладываются на дно своих столбцов.</translation>
    </message>
    <message>
      <source>The aces are then taken away, and leave four gaps.</source>
      <translation>Затем тузы убирают, и остаются четыре пустых места.</translation>
    </message>
    <message>
      <source>The aces start the foundations.</source>
      <translation>Тузы сразу кладутся в дома.</translation>
    </message>
    <message>
      <source>One card starts the discard pile.</source>
      <translation>Одна карта начинает отбой.</translation>
    </message>
    <message numerus="yes">
      <source>The game is played with %n pack(s) of 52 cards.</source>
      <translation>
        <numerusform>Для игры нужна %n колода из 52 карт.</numerusform>
        <numerusform>Для игры нужны %n колоды по 52 карты.</numerusform>
        <numerusform>Для игры нужно %n колод по 52 карты.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n of the cards (is/are) face down.</source>
      <translation>
        <numerusform>Из них %n карта закрыта.</numerusform>
        <numerusform>Из них %n карты закрыты.</numerusform>
        <numerusform>Из них %n карт закрыто.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n card(s) (is/are) dealt to the cells.</source>
      <translation>
        <numerusform>В ячейки сдаётся %n карта.</numerusform>
        <numerusform>В ячейки сдаются %n карты.</numerusform>
        <numerusform>В ячейки сдаётся %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The reserve holds %n card(s).</source>
      <translation>
        <numerusform>В резерве %n карта.</numerusform>
        <numerusform>В резерве %n карты.</numerusform>
        <numerusform>В резерве %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The stock holds the other %n card(s).</source>
      <translation>
        <numerusform>В колоде остаётся %n карта.</numerusform>
        <numerusform>В колоде остаются %n карты.</numerusform>
        <numerusform>В колоде остаётся %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>One card is dealt to each of %n place(s).</source>
      <translation>
        <numerusform>Карты сдаются по одной на %n место.</numerusform>
        <numerusform>Карты сдаются по одной на %n места.</numerusform>
        <numerusform>Карты сдаются по одной на %n мест.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans of %n card(s) each.</source>
      <translation>
        <numerusform>Вееров на столе {piles}, в каждом %n карта.</numerusform>
        <numerusform>Вееров на столе {piles}, в каждом %n карты.</numerusform>
        <numerusform>Вееров на столе {piles}, в каждом %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns of %n card(s) each.</source>
      <translation>
        <numerusform>Столбцов на столе {piles}, в каждом %n карта.</numerusform>
        <numerusform>Столбцов на столе {piles}, в каждом %n карты.</numerusform>
        <numerusform>Столбцов на столе {piles}, в каждом %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} fans, with %n card(s) in all.</source>
      <translation>
        <numerusform>Вееров на столе {piles}, всего в них %n карта.</numerusform>
        <numerusform>Вееров на столе {piles}, всего в них %n карты.</numerusform>
        <numerusform>Вееров на столе {piles}, всего в них %n карт.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>There are {piles} columns, with %n card(s) in all.</source>
      <translation>
        <numerusform>Столбцов на столе {piles}, всего в них %n карта.</numerusform>
        <numerusform>Столбцов на столе {piles}, всего в них %n карты.</numerusform>
        <numerusform>Столбцов на столе {piles}, всего в них %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Clear away all the cards that were laid out.</source>
      <translation>Уберите со стола все разложенные карты.</translation>
    </message>
    <message>
      <source>A card goes on the discard pile if it is one rank above or below the card there, in any suit.</source>
      <translation>Карта идёт в отбой, если она на одну старше или младше карты отбоя; масть не важна.</translation>
    </message>
    <message>
      <source>King and ace are not neighbours.</source>
      <translation>Король и туз не считаются соседними.</translation>
    </message>
    <message>
      <source>King and ace are neighbours.</source>
      <translation>Король и туз считаются соседними.</translation>
    </message>
    <message>
      <source>Two cards leave together if they add up to 13. An ace is 1, a jack 11 and a queen 12.</source>
      <translation>Две карты снимаются вместе, если дают в сумме 13. Туз — это 1, валет — 11, дама — 12.</translation>
    </message>
    <message>
      <source>A king leaves alone.</source>
      <translation>Король снимается без пары.</translation>
    </message>
    <message>
      <source>Discard every card but the aces, and leave one ace in each column.</source>
      <translation>Уберите в отбой все карты, кроме тузов, и оставьте по тузу в каждом столбце.</translation>
    </message>
    <message>
      <source>A top card is discarded if another column shows a higher card of the same suit. Aces are the highest.</source>
      <translation>Верхняя карта уходит в отбой, если в другом столбце сверху лежит старшая карта той же масти. Туз старше всех.</translation>
    </message>
    <message>
      <source>Move every card to the foundations.</source>
      <translation>Перенесите все карты в дома.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit, from ace to king.</source>
      <translation>Каждый дом собирается в одной масти, от туза до короля.</translation>
    </message>
    <message>
      <source>An ace goes to a foundation as soon as it is dealt.</source>
      <translation>Туз уходит в дом сразу при сдаче.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit from the base, and an ace follows a king.</source>
      <translation>Каждый дом собирается в одной масти по возрастанию от начальной карты; за королём идёт туз.</translation>
    </message>
    <message>
      <source>Each foundation is built up in one suit until it shows its hour: a jack at 11 and a queen at 12. An ace follows a king.</source>
      <translation>Каждый дом собирается в одной масти по возрастанию, пока не покажет свой час: валет — это 11, дама — 12. За королём идёт туз.</translation>
    </message>
    <message>
      <source>Put each suit in order in a column, from king down to ace.</source>
      <translation>Выстройте каждую масть в столбце по порядку, от короля до туза.</translation>
    </message>
    <message>
      <source>A run of one suit from king down to ace leaves the table by itself.</source>
      <translation>Цепочка одной масти от короля до туза уходит со стола сама.</translation>
    </message>
    <message>
      <source>A place that starts with the right rank is built up in its suit, three ranks at a time: 4, 7, 10, king; or 3, 6, 9, queen; or 2, 5, 8, jack.</source>
      <translation>Место, начатое с нужной карты, собирается в её масти с шагом в три: 4, 7, 10, король; или 3, 6, 9, дама; или 2, 5, 8, валет.</translation>
    </message>
    <message>
      <source>An empty place takes a four in the top row, a three in the second and a two in the third.</source>
      <translation>На пустое место в верхнем ряду кладётся четвёрка, во втором — тройка, в третьем — двойка.</translation>
    </message>
    <message>
      <source>A place in the bottom row takes a card only when empty, and then any card.</source>
      <translation>В нижнем ряду карту можно положить только на пустое место, зато любую.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each place of the bottom row.</source>
      <translation>Щелчок по колоде сдаёт по карте на каждое место нижнего ряда.</translation>
    </message>
    <message>
      <source>While the stock lasts, it fills an emptied place of the bottom row at once.</source>
      <translation>Пока в колоде есть карты, освободившееся место нижнего ряда сразу заполняется из неё.</translation>
    </message>
    <message>
      <source>Build every place of the top three rows up to a picture, and discard the aces.</source>
      <translation>Соберите каждое место трёх верхних рядов до картинки, а тузы уберите в отбой.</translation>
    </message>
    <message>
      <source>An ace goes to the discard pile.</source>
      <translation>Туз уходит в отбой.</translation>
    </message>
    <message>
      <source>A gap takes the card that is one rank above its left neighbour, in that suit.</source>
      <translation>На пустое место кладётся карта той же масти, что и слева, на одну старше.</translation>
    </message>
    <message>
      <source>A gap at the start of a row takes any two.</source>
      <translation>На пустое место в начале ряда кладётся любая двойка.</translation>
    </message>
    <message>
      <source>A gap after a king or a gap takes nothing.</source>
      <translation>За королём или за другим пустым местом ничего положить нельзя.</translation>
    </message>
    <message>
      <source>A redeal shuffles the cards that are not settled and deals them again, with a gap after the settled cards of each row.</source>
      <translation>При пересдаче карты, стоящие не на своих местах, тасуются и сдаются заново, а в каждом ряду за собранными картами остаётся пустое место.</translation>
    </message>
    <message>
      <source>Arrange each row in one suit, from the two up to the king.</source>
      <translation>Выстройте каждый ряд в одной масти, от двойки до короля.</translation>
    </message>
    <message>
      <source>A two at the start of a row is settled, and so are the cards that follow it in order.</source>
      <translation>Двойка в начале ряда стоит на своём месте, как и карты, идущие за ней по порядку.</translation>
    </message>
    <message numerus="yes">
      <source>Each of the %n cell(s) holds one card, which can go to a column or a foundation.</source>
      <translation>
        <numerusform>На столе %n ячейка, каждая на одну карту. Из ячейки карту можно перенести в столбец или в дом.</numerusform>
        <numerusform>На столе %n ячейки, каждая на одну карту. Из ячейки карту можно перенести в столбец или в дом.</numerusform>
        <numerusform>На столе %n ячеек, каждая на одну карту. Из ячейки карту можно перенести в столбец или в дом.</numerusform>
      </translation>
    </message>
    <message>
      <source>A card is in play once no card covers it.</source>
      <translation>Картой можно ходить, когда на ней не лежат другие.</translation>
    </message>
    <message>
      <source>A face-down card turns up once it is uncovered.</source>
      <translation>Закрытая карта открывается, как только с неё сняты все карты.</translation>
    </message>
    <message>
      <source>A foundation card can come back to a column.</source>
      <translation>Карту из дома можно вернуть в столбец.</translation>
    </message>
    <message>
      <source>A click on the stock redeals, as often as you like.</source>
      <translation>Щелчок по колоде пересдаёт карты, сколько угодно раз.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock redeals, at most %n time(s).</source>
      <translation>
        <numerusform>Щелчок по колоде пересдаёт карты, не более %n раза.</numerusform>
        <numerusform>Щелчок по колоде пересдаёт карты, не более %n раз.</numerusform>
        <numerusform>Щелчок по колоде пересдаёт карты, не более %n раз.</numerusform>
      </translation>
    </message>
    <message>
      <source>A redeal shuffles all cards but those on the foundations, and deals fans of three.</source>
      <translation>При пересдаче все карты, кроме лежащих в домах, тасуются и сдаются веерами по три.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It stacks the columns with the first on top, and lays the cards out again in fours, in the order in which they lie.</source>
      <translation>При пересдаче карты не тасуются. Столбцы складываются в стопку, первый сверху, и карты в том же порядке раскладываются по четыре.</translation>
    </message>
    <message>
      <source>A redeal does not shuffle. It picks up each column from its top card down, starting with column 1, and deals the cards in that order and in the opening pattern.</source>
      <translation>При пересдаче карты не тасуются. Столбцы собираются начиная с первого, каждый от верхней карты к нижней, и карты в этом порядке сдаются по начальной схеме.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the stock turns %n card(s) onto the waste.</source>
      <translation>
        <numerusform>Щелчок по колоде открывает в сброс %n карту.</numerusform>
        <numerusform>Щелчок по колоде открывает в сброс %n карты.</numerusform>
        <numerusform>Щелчок по колоде открывает в сброс %n карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>The top card of the waste can be played.</source>
      <translation>Верхней картой сброса можно ходить.</translation>
    </message>
    <message>
      <source>You go through the stock only once.</source>
      <translation>Колоду можно пройти только один раз.</translation>
    </message>
    <message numerus="yes">
      <source>A click on the empty stock turns the waste over, for %n pass(es) in all.</source>
      <translation>
        <numerusform>Щелчок по пустой колоде переворачивает сброс; всего даётся %n проход.</numerusform>
        <numerusform>Щелчок по пустой колоде переворачивает сброс; всего даётся %n прохода.</numerusform>
        <numerusform>Щелчок по пустой колоде переворачивает сброс; всего даётся %n проходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>A click on the empty stock turns the waste over, as often as you like.</source>
      <translation>Щелчок по пустой колоде переворачивает сброс, сколько угодно раз.</translation>
    </message>
    <message>
      <source>The top card of the stock shows, and can be played.</source>
      <translation>Верхняя карта колоды открыта, и ею можно ходить.</translation>
    </message>
    <message>
      <source>A click on the stock turns one card onto the discard pile, in a single pass.</source>
      <translation>Щелчок по колоде открывает одну карту в отбой; проход только один.</translation>
    </message>
    <message>
      <source>A click on the stock deals one card to each column, while cards last.</source>
      <translation>Щелчок по колоде сдаёт по карте в каждый столбец, пока хватает карт.</translation>
    </message>
    <message>
      <source>Before a row is dealt, every column must hold a card, unless too few cards are left.</source>
      <translation>Перед сдачей ряда в каждом столбце должна быть карта, если только карт не осталось слишком мало.</translation>
    </message>
    <message>
      <source>While the reserve lasts, it fills an emptied column at once.</source>
      <translation>Пока в резерве есть карты, опустевший столбец сразу заполняется из него.</translation>
    </message>
    <message>
      <source>The top card of the reserve can be played.</source>
      <translation>Верхней картой резерва можно ходить.</translation>
    </message>
    <message>
      <source>While the stock lasts, an emptied fan takes three cards from it at once.</source>
      <translation>Пока в колоде есть карты, опустевший веер сразу получает из неё три карты.</translation>
    </message>
  </context>
  <context>
    <name>Saves</name>
    <message>
      <source>No game could be read from it.</source>
      <translation>Прочитать из него партию не удалось.</translation>
    </message>
    <message>
      <source>The game has been recovered up to move {number}.</source>
      <translation>Партия восстановлена до хода {number}.</translation>
    </message>
  </context>
  <context>
    <name>SeenStock</name>
    <message>
      <source>Seen Stock</source>
      <extracomment>The title of a narrow panel: the cards of the stock that the player has seen. Keep it short.</extracomment>
      <translation>Виденные карты</translation>
    </message>
    <message>
      <source>Up this pass</source>
      <extracomment>Marks the cards that the rest of this pass through the stock will turn up. Keep it short.</extracomment>
      <translation>В этом проходе</translation>
    </message>
    <message>
      <source>Up next pass</source>
      <extracomment>Marks the cards that the next pass through the stock will turn up. Keep it short.</extracomment>
      <translation>В следующем проходе</translation>
    </message>
    <message>
      <source>Not yet seen</source>
      <translation>Ещё не видели</translation>
    </message>
    <message>
      <source>In the waste</source>
      <translation>В сбросе</translation>
    </message>
  </context>
  <context>
    <name>SeenStockPanel</name>
    <message>
      <source>On top now</source>
      <extracomment>These three are the key to the marks on the seen stock's cards. Keep them short.</extracomment>
      <translation>Сейчас сверху</translation>
    </message>
  </context>
  <context>
    <name>SeenStockSwitch</name>
    <message>
      <source>The seen stock is open. Tab leads to its cards.</source>
      <translation>Панель виденных карт открыта. Tab ведёт к её картам.</translation>
    </message>
    <message>
      <source>The seen stock shows only in games with a waste.</source>
      <translation>Виденные карты показываются только в пасьянсах со сбросом.</translation>
    </message>
  </context>
  <context>
    <name>SelectDealDialog</name>
    <message>
      <source>Up to 20 digits. The first million numbers give Microsoft's deals.</source>
      <translation>До 20 цифр. Первый миллион номеров даёт расклады Microsoft.</translation>
    </message>
    <message>
      <source>Up to 20 digits. A number always gives the same deal, as in PySolFC.</source>
      <translation>До 20 цифр. Один номер всегда даёт один и тот же расклад, как в PySolFC.</translation>
    </message>
    <message>
      <source>Select Deal Number</source>
      <translation>Расклад по номеру</translation>
    </message>
    <message>
      <source>Deal &amp;number:</source>
      <translation>&amp;Номер расклада:</translation>
    </message>
  </context>
  <context>
    <name>Settings</name>
    <message>
      <source>All that could be read from it has been kept.</source>
      <translation>Всё, что удалось из него прочитать, сохранено.</translation>
    </message>
    <message>
      <source>access failed</source>
      <translation>ошибка доступа</translation>
    </message>
  </context>
  <context>
    <name>Slices</name>
    <message>
      <source>Going through your past games...</source>
      <translation>Просмотр прошлых партий...</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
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
        <numerusform>%n закрытая</numerusform>
        <numerusform>%n закрытые</numerusform>
        <numerusform>%n закрытых</numerusform>
      </translation>
    </message>
    <message>
      <source>{pile}, empty</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>{pile}, пусто</translation>
    </message>
    <message>
      <source>settled</source>
      <extracomment>Follows "place 7": its cards are where they must be for a win.</extracomment>
      <translation>собрано</translation>
    </message>
    <message>
      <source>covered</source>
      <extracomment>Follows "place 7": that place of a pyramid has other cards on it.</extracomment>
      <translation>под другими картами</translation>
    </message>
    <message>
      <source>Under it: {cards}</source>
      <extracomment>"It" is the card that was just named. {cards} is a list of cards.</extracomment>
      <translation>Под этой картой: {cards}</translation>
    </message>
    <message>
      <source>Finished suits: {count}</source>
      <extracomment>Spoken in Spider: the suits that have left the table, as a number.</extracomment>
      <translation>Собрано мастей: {count}</translation>
    </message>
    <message>
      <source>The foundations are empty</source>
      <translation>Дома пусты</translation>
    </message>
    <message>
      <source>Foundations: {cards}</source>
      <extracomment>{cards} is a list of cards.</extracomment>
      <translation>В домах: {cards}</translation>
    </message>
    <message>
      <source>With the arrows, from {pile}</source>
      <extracomment>In place of the keys of a move that cannot be typed. {pile} is such as "column 3".</extracomment>
      <translation>Стрелками, {pile:from}</translation>
    </message>
    <message>
      <source>There is no legal move</source>
      <translation>Возможных ходов нет</translation>
    </message>
    <message>
      <source>takes nothing</source>
      <extracomment>Follows "place 7, empty".</extracomment>
      <translation>ничего положить нельзя</translation>
    </message>
    <message>
      <source>starts with the {rank}</source>
      <extracomment>Of an empty foundation: the rank of its first card. {rank} is such as "queen".</extracomment>
      <translation>начинается с {rank:gen}</translation>
    </message>
    <message>
      <source>takes the {card} from {pile}</source>
      <extracomment>Follows "place 7, empty". {pile} is where that card lies now. {card} is such as "five of clubs".</extracomment>
      <translation>принимает {card:acc} {pile:from}</translation>
    </message>
    <message>
      <source>takes any {rank}</source>
      <extracomment>Follows "column 3, empty". {rank} is such as "queen".</extracomment>
      <translation>принимает {rank:acc} любой масти</translation>
    </message>
    <message>
      <source>gap</source>
      <extracomment>An empty place, in a list of the cards of a row.</extracomment>
      <translation>пусто</translation>
    </message>
    <message>
      <source>settled up to the {card}</source>
      <extracomment>The start of a row, which is in order from the two to {card}.</extracomment>
      <translation>собрано до {card:gen}</translation>
    </message>
    <message>
      <source>Places {first} to {last}</source>
      <extracomment>A row of numbered places.</extracomment>
      <translation>Места с {first} по {last}</translation>
    </message>
  </context>
  <context>
    <name>Statistics</name>
    <message>
      <source>Played</source>
      <extracomment>Numbers of games.</extracomment>
      <translation>Сыграно</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Выиграно</translation>
    </message>
    <message>
      <source>Won without help</source>
      <translation>Выиграно без помощи</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Доля побед</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Текущая серия</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Лучшая серия</translation>
    </message>
    <message>
      <source>Worst streak</source>
      <translation>Худшая серия</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Лучшее время</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Меньше всего ходов</translation>
    </message>
    <message>
      <source>Accuracy in reviews</source>
      <translation>Точность в разборах</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <extracomment>The accuracy as an earlier version measured it. It cannot be compared with today's.</extracomment>
      <translation>Точность в версии 1.1</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Итог Вегаса</translation>
    </message>
    <message>
      <source>{score} after hole {hole}</source>
      <extracomment>Golf: the score of a round so far.</extracomment>
      <translation>{score} после лунки {hole}</translation>
    </message>
    <message>
      <source>Latest round</source>
      <translation>Последний раунд</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Лучший раунд</translation>
    </message>
    <message numerus="yes">
      <source>%n won</source>
      <extracomment>Games won in a row.</extracomment>
      <translation>
        <numerusform>%n победа</numerusform>
        <numerusform>%n победы</numerusform>
        <numerusform>%n побед</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n lost</source>
      <extracomment>Games lost in a row.</extracomment>
      <translation>
        <numerusform>%n поражение</numerusform>
        <numerusform>%n поражения</numerusform>
        <numerusform>%n поражений</numerusform>
      </translation>
    </message>
    <message>
      <source>High score</source>
      <translation>Рекордный счёт</translation>
    </message>
    <message>
      <source>Best score (lowest)</source>
      <translation>Лучший счёт (наименьший)</translation>
    </message>
    <message>
      <source>Vegas high score</source>
      <translation>Рекорд Вегаса</translation>
    </message>
    <message>
      <source>Sum of all Vegas games</source>
      <translation>Сумма всех партий Вегаса</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Все пасьянсы</translation>
    </message>
    <message>
      <source>Too early to say</source>
      <extracomment>These four say whether a habit costs the player less than it did.</extracomment>
      <translation>Рано судить</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Без явных перемен</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Лучше</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Хуже</translation>
    </message>
    <message>
      <source>Habit</source>
      <extracomment>A rule of thumb for good play.</extracomment>
      <translation>Принцип</translation>
    </message>
    <message>
      <source>Times broken</source>
      <extracomment>How often the player broke a habit.</extracomment>
      <translation>Нарушений</translation>
    </message>
    <message>
      <source>Cost per game</source>
      <translation>Потери за партию</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Динамика</translation>
    </message>
    <message>
      <source>Review a game to learn which habits cost you most.</source>
      <translation>Разберите партию, чтобы узнать, нарушение каких принципов обходится вам дороже всего.</translation>
    </message>
    <message>
      <source>No mistake in your reviewed games broke a habit.</source>
      <translation>В разобранных партиях ни одна ошибка не нарушила принципов.</translation>
    </message>
    <message>
      <source>Reviewed games: {count}. The cost is in points of your chance of winning. A trend needs {least} reviewed games.</source>
      <translation>Разобрано партий: {count}. Потери — в пунктах шанса на победу. Для оценки динамики нужно разборов: {least}.</translation>
    </message>
  </context>
  <context>
    <name>StatisticsDialog</name>
    <message>
      <source>Figure</source>
      <extracomment>A column: what is counted.</extracomment>
      <translation>Показатель</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Значение</translation>
    </message>
    <message>
      <source>Your win rate is charted here once you have played two games.</source>
      <translation>График доли побед появится здесь после двух сыгранных партий.</translation>
    </message>
    <message>
      <source>Win rate over time</source>
      <translation>Как менялась доля побед</translation>
    </message>
    <message>
      <source>Review a game to learn how accurately you played it. Each reviewed game is charted here.</source>
      <translation>Разберите партию, чтобы узнать, насколько точно вы её сыграли. Каждая разобранная партия попадает на этот график.</translation>
    </message>
    <message>
      <source>Accuracy of your reviewed games</source>
      <translation>Точность в разобранных партиях</translation>
    </message>
    <message>
      <source>Accuracy in version 1.1</source>
      <translation>Точность в версии 1.1</translation>
    </message>
    <message>
      <source>Reading...</source>
      <translation>Чтение...</translation>
    </message>
    <message>
      <source>Games: {count}</source>
      <translation>Партий: {count}</translation>
    </message>
    <message>
      <source>This game cannot be replayed: {reason}</source>
      <extracomment>{reason} is a cause, in a clause or a sentence.</extracomment>
      <translation>Эту партию не удаётся воспроизвести: {reason}</translation>
    </message>
    <message>
      <source>Export to CSV</source>
      <translation>Экспорт в CSV</translation>
    </message>
    <message>
      <source>CSV files (*.csv)</source>
      <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Обнулить</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Отмена</translation>
    </message>
    <message>
      <source>Reset the statistics of {game}, under all its rules? A running total or scorecard starts afresh too. This cannot be undone.

Your past games, your secret words and the Hall of Fame are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Обнулить статистику пасьянса «{game}» для всех вариантов правил? Накопленный итог или карточка счёта тоже обнулятся. Отменить это нельзя.

Прошлые партии, секретные слова и Зал славы сохранятся.</translation>
    </message>
    <message>
      <source>Reset the Vegas total of {game} to nothing? A deal that is still in play keeps its cost and its winnings.

Your other statistics are kept.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Обнулить итог Вегаса в пасьянсе «{game}»? Стоимость и выигрыш неоконченного расклада в нём останутся.

Остальная статистика сохранится.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Статистика</translation>
    </message>
    <message>
      <source>&amp;Game:</source>
      <translation>&amp;Пасьянс:</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Пасьянс</translation>
    </message>
    <message>
      <source>R&amp;ules:</source>
      <translation>Прави&amp;ла:</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Правила</translation>
    </message>
    <message>
      <source>&amp;Summary</source>
      <translation>&amp;Сводка</translation>
    </message>
    <message>
      <source>Reset &amp;Vegas Total...</source>
      <translation>Обнулить итог &amp;Вегаса...</translation>
    </message>
    <message>
      <source>Set the running total to nothing, and keep the other statistics</source>
      <translation>Обнулить накопленный итог, сохранив остальную статистику</translation>
    </message>
    <message>
      <source>Rese&amp;t Statistics...</source>
      <translation>&amp;Обнулить статистику...</translation>
    </message>
    <message>
      <source>Start this game's statistics afresh</source>
      <translation>Начать статистику этого пасьянса заново</translation>
    </message>
    <message>
      <source>&amp;History</source>
      <translation>&amp;История</translation>
    </message>
    <message>
      <source>Past games</source>
      <translation>Прошлые партии</translation>
    </message>
    <message>
      <source>&amp;Review...</source>
      <translation>&amp;Разбор...</translation>
    </message>
    <message>
      <source>Step through this game move by move</source>
      <translation>Разобрать эту партию ход за ходом</translation>
    </message>
    <message>
      <source>&amp;Play Deal Again</source>
      <translation>Сыграть с&amp;нова</translation>
    </message>
    <message>
      <source>&amp;Export to CSV...</source>
      <translation>&amp;Экспорт в CSV...</translation>
    </message>
    <message>
      <source>Save the games listed here for a spreadsheet</source>
      <translation>Сохранить партии из этого списка для электронной таблицы</translation>
    </message>
    <message>
      <source>&amp;Accuracy</source>
      <translation>&amp;Точность</translation>
    </message>
    <message>
      <source>Ha&amp;bits</source>
      <translation>Прин&amp;ципы</translation>
    </message>
    <message>
      <source>Habits that your mistakes broke</source>
      <translation>Принципы, которые вы нарушали</translation>
    </message>
    <message>
      <source>Show an E&amp;xample</source>
      <extracomment>Opens the help page of the chosen habit.</extracomment>
      <translation>Показать при&amp;мер</translation>
    </message>
    <message>
      <source>A&amp;ll Games</source>
      <translation>&amp;Все пасьянсы</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Все пасьянсы</translation>
    </message>
  </context>
  <context>
    <name>StatusBar</name>
    <message>
      <source>Winnable: don't know</source>
      <translation>Выигрыш: не знаю</translation>
    </message>
    <message>
      <source>Score: {score}</source>
      <translation>Счёт: {score}</translation>
    </message>
    <message>
      <source>Time: {time}</source>
      <extracomment>{time} is such as "3:05".</extracomment>
      <translation>Время: {time}</translation>
    </message>
    <message>
      <source>Moves: {count}</source>
      <translation>Ходы: {count}</translation>
    </message>
    <message>
      <source>Since launch: {wins} won, {losses} lost</source>
      <extracomment>The games since the program was started. Keep it short; "won: 3" will do.</extracomment>
      <translation>За сеанс: побед {wins}, поражений {losses}</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Партия окончена</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Mystery deal {number}</source>
      <translation>Тайна: расклад {number}</translation>
    </message>
    <message>
      <source>Goal</source>
      <extracomment>The game on the table is a deal with a task.</extracomment>
      <translation>Цель</translation>
    </message>
    <message>
      <source>Daily Deal</source>
      <translation>Расклад дня</translation>
    </message>
    <message>
      <source>Move from:</source>
      <extracomment>The prompts of a typed move. A pile's key follows each.</extracomment>
      <translation>Откуда:</translation>
    </message>
    <message>
      <source>Move to:</source>
      <translation>Куда:</translation>
    </message>
    <message>
      <source>This deal: {score}   Vegas total: {total}</source>
      <extracomment>Both are sums of money. Keep it short.</extracomment>
      <translation>Расклад: {score}   Итог Вегаса: {total}</translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message>
      <source>You win the Daily Deal!</source>
      <translation>Вы выиграли расклад дня!</translation>
    </message>
    <message numerus="yes">
      <source>%n new award(s)!</source>
      <translation>
        <numerusform>%n новая награда!</numerusform>
        <numerusform>%n новые награды!</numerusform>
        <numerusform>%n новых наград!</numerusform>
      </translation>
    </message>
    <message>
      <source>Goal met!</source>
      <translation>Цель достигнута!</translation>
    </message>
    <message>
      <source>The task was: {task}</source>
      <extracomment>Under "Goal met!". {task} is one or two sentences, such as "Win the game."</extracomment>
      <translation>Задание было таким: {task}</translation>
    </message>
    <message>
      <source>The goal was not met: {task}</source>
      <extracomment>{task} is one or two sentences, such as "Win the game. Use at most 90 moves."</extracomment>
      <translation>Цель не достигнута. {task}</translation>
    </message>
    <message>
      <source>Days in a row</source>
      <extracomment>Under a number: the days running on which a challenge was won.</extracomment>
      <translation>Дней подряд</translation>
    </message>
    <message>
      <source>Next &amp;Challenge</source>
      <translation>&amp;Следующее испытание</translation>
    </message>
    <message>
      <source>Every challenge of the day is done!</source>
      <translation>Все испытания дня пройдены!</translation>
    </message>
    <message>
      <source>Next: {goal}, in {game}.</source>
      <extracomment>Such as "Next: Easy Goal, in Yukon." {game} is such as "Klondike".</extracomment>
      <translation>Далее: {goal}, пасьянс «{game}».</translation>
    </message>
    <message>
      <source>Next: the Daily Puzzle.</source>
      <translation>Далее: задача дня.</translation>
    </message>
    <message>
      <source>Next: the Daily Deal of {game}.</source>
      <extracomment>{game} is such as "Klondike".</extracomment>
      <translation>Далее: расклад дня, пасьянс «{game}».</translation>
    </message>
    <message>
      <source>Next is deal {number} of {count} of the mystery.</source>
      <translation>Далее в тайне месяца — расклад {number} из {count}.</translation>
    </message>
    <message>
      <source>Next &amp;Deal</source>
      <translation>&amp;Следующий расклад</translation>
    </message>
    <message>
      <source>The mystery is solved: the month's word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Тайна разгадана: слово месяца — {word}.</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>&amp;Новый расклад</translation>
    </message>
    <message>
      <source>It does not count as your win.</source>
      <translation>Победа вам не засчитывается.</translation>
    </message>
    <message>
      <source>Practice gives no result and no secret word.</source>
      <translation>Тренировка не даёт ни результата, ни секретного слова.</translation>
    </message>
    <message>
      <source>The score includes a time bonus of {bonus}.</source>
      <translation>В счёт входит бонус за время: {bonus}.</translation>
    </message>
    <message>
      <source>Your secret word is {word}.</source>
      <extracomment>{word} is a secret word, in English.</extracomment>
      <translation>Ваше секретное слово — {word}.</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Время</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Этот расклад</translation>
    </message>
    <message>
      <source>Vegas total</source>
      <translation>Итог Вегаса</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>Cards cleared: {done} of {needed}.</source>
      <translation>Убрано карт: {done} из {needed}.</translation>
    </message>
    <message>
      <source>Cards in place: {done} of {needed}.</source>
      <translation>Карт на своих местах: {done} из {needed}.</translation>
    </message>
    <message>
      <source>Hole {number}: {score}</source>
      <extracomment>As in golf: the score of one deal of a round of the game Golf.</extracomment>
      <translation>Лунка {number}: {score}</translation>
    </message>
    <message>
      <source>The coach has finished.</source>
      <translation>Тренер доиграл партию.</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Партия окончена</translation>
    </message>
    <message>
      <source>Solved!</source>
      <extracomment>The headline for a win in practice.</extracomment>
      <translation>Пасьянс сошёлся!</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>Вы выиграли!</translation>
    </message>
    <message>
      <source>Your first win at this game!</source>
      <translation>Ваша первая победа в этом пасьянсе!</translation>
    </message>
    <message>
      <source>Your best time!</source>
      <translation>Ваше лучшее время!</translation>
    </message>
    <message>
      <source>Your fewest moves!</source>
      <translation>Ваш рекорд по ходам!</translation>
    </message>
    <message>
      <source>Your best score!</source>
      <translation>Ваш лучший счёт!</translation>
    </message>
    <message>
      <source>Your longest streak!</source>
      <translation>Ваша самая длинная серия!</translation>
    </message>
    <message>
      <source>Your best round!</source>
      <translation>Ваш лучший раунд!</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Побед подряд</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Доля побед</translation>
    </message>
    <message>
      <source>You cleared the hole!</source>
      <translation>Лунка пройдена!</translation>
    </message>
    <message>
      <source>Next &amp;Hole</source>
      <translation>Следующая &amp;лунка</translation>
    </message>
    <message>
      <source>The round stands at {total}, against a par of {par}.</source>
      <extracomment>Golf: {total} is the score so far, and {par} the score to beat.</extracomment>
      <translation>Пока в раунде: счёт {total}, пар {par}.</translation>
    </message>
    <message>
      <source>New Roun&amp;d</source>
      <translation>&amp;Новый раунд</translation>
    </message>
    <message>
      <source>The round is over: {total}, against a par of {par}.</source>
      <translation>Раунд окончен: счёт {total}, пар {par}.</translation>
    </message>
    <message>
      <source>Best round</source>
      <translation>Лучший раунд</translation>
    </message>
    <message>
      <source>{label}: {value}</source>
      <extracomment>A figure in a line of text, such as "Moves: 87".</extracomment>
      <translation>{label}: {value}</translation>
    </message>
    <message>
      <source>New award: {award}</source>
      <translation>Новая награда: {award}</translation>
    </message>
  </context>
  <context>
    <name>SummaryDialog</name>
    <message>
      <source>Go on to the next challenge (Y)</source>
      <translation>Перейти к следующему испытанию (Y)</translation>
    </message>
    <message>
      <source>Keep Playing</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>It proves that you won this deal, and goes on your Report Card.</source>
      <translation>Оно доказывает, что вы выиграли этот расклад, и попадёт в вашу грамоту.</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The rows and the last column of a golf scorecard.</extracomment>
      <translation>Лунка</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Итого</translation>
    </message>
    <message>
      <source>Par</source>
      <translation>Пар</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>Game Summary</source>
      <translation>Итоги партии</translation>
    </message>
    <message>
      <source>New &amp;Deal</source>
      <translation>&amp;Новый расклад</translation>
    </message>
    <message>
      <source>Deal new cards, with the same options (Y)</source>
      <translation>Сдать новый расклад с теми же параметрами (Y)</translation>
    </message>
    <message>
      <source>&amp;Back to Your Deal</source>
      <translation>&amp;К своему раскладу</translation>
    </message>
    <message>
      <source>Take up the deal that was set aside</source>
      <translation>Продолжить отложенный расклад</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>&amp;Заново</translation>
    </message>
    <message>
      <source>Play the same cards again from the start</source>
      <translation>Сыграть тот же расклад с начала</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>&amp;Разбор</translation>
    </message>
    <message>
      <source>Go through this game with the coach</source>
      <translation>Разобрать эту партию с тренером</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message>
      <source>Leave the table as it is (N)</source>
      <translation>Оставить стол как есть (N)</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message>
      <source>Streak: {count}</source>
      <extracomment>Cards played since the last draw. Keep it short.</extracomment>
      <translation>Серия: {count}</translation>
    </message>
    <message>
      <source>Base rank: {symbol}</source>
      <extracomment>The rank that the foundations start with, as a card shows it: 7 or Q.</extracomment>
      <translation>Начальная карта: {symbol}</translation>
    </message>
    <message>
      <source>Redeals used: {count}</source>
      <extracomment>Under the stock: how many redeals were made. Keep it short.</extracomment>
      <translation>Было пересдач: {count}</translation>
    </message>
    <message>
      <source>Redeals left: {count}</source>
      <extracomment>Under the stock. Keep it short.</extracomment>
      <translation>Пересдач: {count}</translation>
    </message>
    <message>
      <source>Pass {number} of {limit}</source>
      <translation>Проход {number} из {limit}</translation>
    </message>
    <message>
      <source>Pass {number}</source>
      <extracomment>Under the stock: which time through it this is. Keep it short.</extracomment>
      <translation>Проход {number}</translation>
    </message>
    <message>
      <source>Rows left: {count}</source>
      <extracomment>The rows of cards that can still be dealt. Keep it short.</extracomment>
      <translation>Ещё рядов: {count}</translation>
    </message>
    <message>
      <source>Hole</source>
      <extracomment>The headings of a golf scorecard. They have room for about six letters.</extracomment>
      <translation>Лунка</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Счёт</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Итого</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Карточный стол</translation>
    </message>
    <message>
      <source>Easy deal</source>
      <extracomment>The grade of the deal, in a corner of the table.</extracomment>
      <translation>Лёгкий расклад</translation>
    </message>
    <message>
      <source>Medium deal</source>
      <translation>Средний расклад</translation>
    </message>
    <message>
      <source>Hard deal</source>
      <translation>Трудный расклад</translation>
    </message>
  </context>
  <context>
    <name>Table colours</name>
    <message>
      <source>Baize green</source>
      <translation>Сукно</translation>
    </message>
    <message>
      <source>Midnight blue</source>
      <translation>Полночь</translation>
    </message>
    <message>
      <source>Claret</source>
      <translation>Бордо</translation>
    </message>
    <message>
      <source>Classic green</source>
      <translation>Классика</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Бирюза</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Слива</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Графит</translation>
    </message>
    <message>
      <source>Leather</source>
      <translation>Кожа</translation>
    </message>
    <message>
      <source>Oak</source>
      <extracomment>The wood.</extracomment>
      <translation>Дуб</translation>
    </message>
    <message>
      <source>Mahogany</source>
      <translation>Красное дерево</translation>
    </message>
    <message>
      <source>Black marble</source>
      <translation>Чёрный мрамор</translation>
    </message>
    <message>
      <source>Green marble</source>
      <translation>Зелёный мрамор</translation>
    </message>
  </context>
  <context>
    <name>TableView</name>
    <message>
      <source>Paused</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Click or press any key to go on.</source>
      <translation>Щёлкните или нажмите любую клавишу.</translation>
    </message>
  </context>
  <context>
    <name>Teacher</name>
    <message>
      <source>Start Again</source>
      <translation>Начать заново</translation>
    </message>
    <message>
      <source>End Lesson</source>
      <translation>Завершить урок</translation>
    </message>
    <message>
      <source>The lesson goes another way. Undo your move, or start again.</source>
      <translation>В уроке нужен другой ход. Отмените свой ход или начните заново.</translation>
    </message>
    <message>
      <source>Well done! {closing} You can play on with these cards.</source>
      <extracomment>{closing} is the lesson's last advice, in whole sentences.</extracomment>
      <translation>Отлично! {closing} Этот расклад можно доиграть.</translation>
    </message>
    <message>
      <source>Step {number} of {count}. {task} (Keys: {keys})</source>
      <extracomment>{keys} are the keys that make the move, such as "3 F".</extracomment>
      <translation>Шаг {number} из {count}. {task} (Клавиши: {keys})</translation>
    </message>
    <message>
      <source>Watch the coach play on, as far as the next rule.</source>
      <translation>Посмотрите, как тренер доиграет до следующего правила.</translation>
    </message>
  </context>
  <context>
    <name>Tile</name>
    <message>
      <source>Done</source>
      <extracomment>For a screen reader, of a deal, a goal or a puzzle.</extracomment>
      <translation>Пройдено</translation>
    </message>
  </context>
  <context>
    <name>TodayDialog</name>
    <message numerus="yes">
      <source>%n day(s) in a row</source>
      <translation>
        <numerusform>%n день подряд</numerusform>
        <numerusform>%n дня подряд</numerusform>
        <numerusform>%n дней подряд</numerusform>
      </translation>
    </message>
    <message>
      <source>Start a streak</source>
      <translation>Начните серию</translation>
    </message>
    <message>
      <source>Your best: {best}</source>
      <translation>Ваш рекорд: {best}</translation>
    </message>
    <message>
      <source>Daily Puzzle</source>
      <translation>Задача дня</translation>
    </message>
    <message>
      <source>Monthly Mystery</source>
      <translation>Тайна месяца</translation>
    </message>
    <message>
      <source>Extra Mystery</source>
      <translation>Вторая тайна</translation>
    </message>
    <message>
      <source>Done: {done} of {count}</source>
      <translation>Пройдено: {done} из {count}</translation>
    </message>
    <message>
      <source>Finish any one to win the day.</source>
      <translation>Пройдите любое испытание, и день выигран.</translation>
    </message>
    <message>
      <source>{game}: {won} of {count}</source>
      <extracomment>How many of a mystery's deals are won, such as "Golf: 2 of 5". {game} is such as "Klondike".</extracomment>
      <translation>{game}: {won} из {count}</translation>
    </message>
    <message>
      <source>Still sealed</source>
      <extracomment>Of a mystery's envelope.</extracomment>
      <translation>Ещё запечатана</translation>
    </message>
    <message>
      <source>&amp;Awards: {earned} of {count}</source>
      <translation>&amp;Награды: {earned} из {count}</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Сегодня</translation>
    </message>
    <message>
      <source>Daily Deals</source>
      <translation>Расклады дня</translation>
    </message>
    <message>
      <source>Goals</source>
      <translation>Цели</translation>
    </message>
    <message>
      <source>Puzzle and Mysteries</source>
      <translation>Задача и тайны</translation>
    </message>
    <message>
      <source>&amp;Calendar</source>
      <translation>&amp;Календарь</translation>
    </message>
    <message>
      <source>Every player gets the same challenges, and each can be done. Past days stay open.</source>
      <translation>Испытания у всех одинаковые, и каждое можно пройти. Прошлые дни остаются открытыми.</translation>
    </message>
    <message>
      <source>&amp;Awards</source>
      <translation>&amp;Награды</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
  </context>
  <context>
    <name>Toolbar</name>
    <message>
      <source>Toolbar</source>
      <translation>Панель инструментов</translation>
    </message>
  </context>
  <context>
    <name>Training</name>
    <message>
      <source>Training goes on from a spare copy.</source>
      <translation>Задачник продолжит работу с резервной копии.</translation>
    </message>
    <message>
      <source>Training starts afresh.</source>
      <translation>Задачник начнётся заново.</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>{rate} on {day}</source>
      <extracomment>A percentage and a date.</extracomment>
      <translation>{day}: {rate}</translation>
    </message>
    <message>
      <source>game {number}</source>
      <extracomment>On a chart's axis: the first game is game 1.</extracomment>
      <translation>партия {number}</translation>
    </message>
  </context>
  <context>
    <name>TutorDialog</name>
    <message>
      <source>Tutor</source>
      <extracomment>The coach that stops the player at a mistake.</extracomment>
      <translation>Наставник</translation>
    </message>
    <message>
      <source>&amp;Take It Back</source>
      <extracomment>It is the move that the tutor objects to.</extracomment>
      <translation>&amp;Взять ход назад</translation>
    </message>
    <message>
      <source>Show a &amp;Better Move</source>
      <extracomment>It also takes the move back.</extracomment>
      <translation>&amp;Показать ход получше</translation>
    </message>
    <message>
      <source>&amp;Keep My Move</source>
      <extracomment>Play the move in spite of the tutor.</extracomment>
      <translation>&amp;Оставить мой ход</translation>
    </message>
  </context>
  <context>
    <name>TutorSwitch</name>
    <message>
      <source>The tutor is thinking...</source>
      <translation>Наставник думает...</translation>
    </message>
    <message>
      <source>The tutor is on. It speaks only at a mistake.</source>
      <translation>Наставник включён. Он вмешается только при ошибке.</translation>
    </message>
    <message>
      <source>A better line: {moves}.</source>
      <extracomment>{moves} is a list, such as "Draw; five of clubs to column 3".</extracomment>
      <translation>Вариант получше: {moves}.</translation>
    </message>
    <message>
      <source>Your move has been taken back. {why}</source>
      <extracomment>{why} is a sentence or two on what was wrong with the move.</extracomment>
      <translation>Ваш ход отменён. {why}</translation>
    </message>
    <message>
      <source>The tutor could not judge that move.</source>
      <translation>Наставник не смог оценить этот ход.</translation>
    </message>
  </context>
  <context>
    <name>Why</name>
    <message>
      <source>You passed up a tempting move: {move}.</source>
      <extracomment>Praise. {move} is "five of clubs to column 3" or the like. A sentence on its fault follows.</extracomment>
      <translation>Вы удержались от заманчивого хода: {move}.</translation>
    </message>
    <message>
      <source>The rest of the stock can be seen first, at no cost.</source>
      <translation>Сначала можно без потерь досмотреть колоду.</translation>
    </message>
    <message>
      <source>Playing the {card} can wait until more cards have shown.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>С ходом {card:ins} можно подождать, пока не выйдут другие карты.</translation>
    </message>
    <message>
      <source>The {card} covers the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card} закрывает {other:acc} {pile:in}.</translation>
    </message>
    <message>
      <source>The {card} is of more use in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} принесёт больше пользы {pile:in}.</translation>
    </message>
    <message>
      <source>That plays the {card} before the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Вы ходите {card:ins} раньше, чем {other:ins}.</translation>
    </message>
    <message>
      <source>That plays the {card} too soon.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Ходить {card:ins} ещё рано.</translation>
    </message>
    <message>
      <source>That turns the stock at the wrong time.</source>
      <translation>Вы листаете колоду не вовремя.</translation>
    </message>
    <message>
      <source>After that, no card can move.</source>
      <translation>После этого ходов не остаётся.</translation>
    </message>
    <message>
      <source>The better way joins the {card} to the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>В лучшем варианте {card} ложится на {other:acc}.</translation>
    </message>
    <message>
      <source>The {card} is holding up the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} задерживает разбор резерва.</translation>
    </message>
    <message>
      <source>Moving the {card} would free a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Если переложить {card:acc}, освободится ячейка.</translation>
    </message>
    <message>
      <source>The {card} lies on a hidden card in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} лежит на закрытой карте {pile:in}.</translation>
    </message>
    <message>
      <source>The {card} lies over the {other}, which its foundation needs next.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} лежит поверх {other:gen}, чья очередь идти в дом.</translation>
    </message>
    <message>
      <source>Moving the {card} would make room for a reserve card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Если переложить {card:acc}, появится место для карты из резерва.</translation>
    </message>
    <message>
      <source>Moving the {card} would empty {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Если переложить {card:acc}, освободится {pile}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to the foundation.</source>
      <extracomment>"Otherwise" is: without the weaker move, which the sentence before has described. {card} is such as "five of clubs".</extracomment>
      <translation>Иначе можно было бы отправить {card:acc} в дом.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Иначе можно было бы снять {card:acc}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go on the {other}.</source>
      <extracomment>{other} is the card on which it would be built. {card} is such as "five of clubs".</extracomment>
      <translation>Иначе можно было бы положить {card:acc} на {other:acc}.</translation>
    </message>
    <message>
      <source>Otherwise the {card} could go to {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Иначе можно было бы положить {card:acc} {pile:to}.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>В лучшем варианте можно достать {card:acc} из колоды и отправить в дом.</translation>
    </message>
    <message>
      <source>The better way can draw the {card} for {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>В лучшем варианте можно достать {card:acc} из колоды и положить {pile:to}.</translation>
    </message>
    <message>
      <source>The better way reaches the {card} in the stock.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>В лучшем варианте удаётся добраться до {card:gen} в колоде.</translation>
    </message>
    <message>
      <source>The better way completes a suit.</source>
      <extracomment>"The better way" is the line of play that the coach prefers.</extracomment>
      <translation>В лучшем варианте собирается масть.</translation>
    </message>
    <message>
      <source>The better way gets the {card} off the reserve.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>В лучшем варианте {card} уходит из резерва.</translation>
    </message>
    <message>
      <source>The better way turns up a hidden card in {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>В лучшем варианте переворачивается закрытая карта {pile:in}.</translation>
    </message>
    <message>
      <source>The better way brings the {card} to its final place.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>В лучшем варианте {card} встаёт на своё окончательное место.</translation>
    </message>
    <message>
      <source>The better way digs the {card} out of {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>В лучшем варианте удаётся достать {card:acc} {pile:from}.</translation>
    </message>
    <message>
      <source>The better way empties {pile}.</source>
      <extracomment>{pile} is such as "column 3".</extracomment>
      <translation>В лучшем варианте освобождается {pile}.</translation>
    </message>
    <message>
      <source>After that, the {card} can never reach the foundation.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>После этого {card} уже никогда не попадёт в дом.</translation>
    </message>
    <message>
      <source>After that, the {card} can never be played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>После этого {card:acc} уже не снять.</translation>
    </message>
    <message>
      <source>In a column, the {card} would be a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>В столбце на {card:acc} можно было бы положить {other:acc}.</translation>
    </message>
    <message>
      <source>That gives up the {card}, the only place for the {other}.</source>
      <extracomment>"That" is the weaker move. {other} could be built on {card}.</extracomment>
      <translation>Так вы теряете {card:acc} — единственное место для {other:gen}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>После этого на {card:acc} уже не положить {other:acc}.</translation>
    </message>
    <message>
      <source>The new row covers the {card}.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Новый ряд закрывает {card:acc}.</translation>
    </message>
    <message>
      <source>That draws past the {card}, and more draws will not bring it back.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так вы пролистываете {card:acc}, и, сколько ни листай, эта карта больше не выйдет.</translation>
    </message>
    <message>
      <source>Taking the {card} changes the draws, so that the {other} no longer shows.</source>
      <extracomment>With three cards to a draw, other cards now come to the top of the waste. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Если взять {card:acc}, карты в колоде сдвинутся, и {other} больше не выйдет.</translation>
    </message>
    <message>
      <source>Taking the {card} now makes the later draws skip the {other}.</source>
      <extracomment>With three cards to a draw. The better line plays other cards first. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Если взять {card:acc} сейчас, дальше из колоды не выйдет {other}.</translation>
    </message>
    <message>
      <source>With the {card} on it, the {other} heads a run that is too long to move.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>С {card:ins} цепочка от {other:gen} станет слишком длинной для переноса.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card} запирает {other:acc} {pile:in}.</translation>
    </message>
    <message>
      <source>The {card} blocks the {other} in {pile}, as mixed suits cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card} запирает {other:acc} {pile:in}: разные масти вместе не переносятся.</translation>
    </message>
    <message>
      <source>That uses up the {card}, a partner for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Так вы тратите {card:acc} — пару для {other:gen}.</translation>
    </message>
    <message>
      <source>The {card} uses up the {under}, which could take the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{under} может принять {other:acc}, но это место занимает {card}.</translation>
    </message>
    <message>
      <source>Playing the {card} would turn up a hidden card.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Если снять {card:acc}, перевернётся закрытая карта.</translation>
    </message>
    <message>
      <source>Playing the {card} would uncover the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Если снять {card:acc}, освободится {other}.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, which its twin deeper in {pile} needs.</source>
      <extracomment>Its twin is the same card of another pack, and could be built on {other}. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} закрывает {other:acc} — место, нужное такой же карте, которая лежит глубже {pile:in}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from its twin in {source}.</source>
      <extracomment>Its twin is the same card of another pack. {source} is another column. {card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} отнимает место {pile:in} у такой же карты {source:from}.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which the {other} could use.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card} ложится {pile:to}, а это место пригодилось бы для {other:gen}.</translation>
    </message>
    <message>
      <source>The {card} takes the only place for the {other}, in {pile}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card. {pile} is such as "column 3".</extracomment>
      <translation>{card} занимает единственное место для {other:gen} — {pile:in}.</translation>
    </message>
    <message>
      <source>The {card} takes the place in {pile} from the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3". {other} is a second card.</extracomment>
      <translation>{card} отнимает у {other:gen} место {pile:in}.</translation>
    </message>
    <message>
      <source>The {card} could join the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Можно было положить {card:acc} на {other:acc}, масть к масти.</translation>
    </message>
    <message>
      <source>The {card} lies on more hidden cards than the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Под {card:ins} больше закрытых карт, чем под {other:ins}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed for the {other}.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} занимает ячейку, которая нужна для {other:gen}.</translation>
    </message>
    <message>
      <source>The {card} takes a cell that is needed to move the {other} with its run.</source>
      <extracomment>In FreeCell, a run can move only through empty cells and columns. {card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} занимает ячейку, без которой не перенести {other:acc} вместе с цепочкой.</translation>
    </message>
    <message>
      <source>The {card} fills the last cell, and then no card can move.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} занимает последнюю ячейку, и ходов не остаётся.</translation>
    </message>
    <message>
      <source>That deals a row before the {card} has been moved.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Вы сдаёте ряд, не переложив {card:acc}.</translation>
    </message>
    <message>
      <source>That draws before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Вы берёте из колоды, не сыграв {card:ins}.</translation>
    </message>
    <message>
      <source>That redeals before the {card} has been played.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Вы пересдаёте, не сыграв {card:ins}.</translation>
    </message>
    <message>
      <source>That gives up the {card} as a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так вы теряете {card:acc} — место для карты, которая ещё не вышла.</translation>
    </message>
    <message>
      <source>Moving the {card} empties {pile}, but no king is ready to use it.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>Если переложить {card:acc}, освободится {pile}, но короля для него пока нет.</translation>
    </message>
    <message>
      <source>That turns up no card, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так ни одна карта не откроется, а ход {card:ins} открыл бы новую.</translation>
    </message>
    <message>
      <source>That takes no card off the reserve, but moving the {card} would.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Так резерв не уменьшится, а ход {card:ins} вывел бы из него карту.</translation>
    </message>
    <message>
      <source>That digs in {source}, but {pile} hides fewer cards and can be emptied sooner.</source>
      <extracomment>{source} is the pile that the card leaves. {pile} is such as "column 3".</extracomment>
      <translation>Вы открываете карту {source:in}, но {pile:in} закрытых карт меньше, и там можно быстрее освободить место.</translation>
    </message>
    <message>
      <source>That misses an empty column.</source>
      <translation>Так вы упускаете возможность освободить столбец.</translation>
    </message>
    <message>
      <source>The {card} fills {pile}, which could take any card.</source>
      <extracomment>{card} is such as "five of clubs". {pile} is such as "column 3".</extracomment>
      <translation>{card} ложится {pile:to}, куда можно было положить любую карту.</translation>
    </message>
    <message>
      <source>That parts the {card} from the {other}, of its own suit.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Так вы снимаете {card:acc} с {other:gen}, хотя они одной масти.</translation>
    </message>
    <message>
      <source>The {card} lands on the {other}, of another suit, so they cannot move together.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} ложится на {other:acc}: масти разные, и вместе их не перенести.</translation>
    </message>
    <message>
      <source>That misses a longer run of one suit.</source>
      <translation>Так вы упускаете более длинную цепочку одной масти.</translation>
    </message>
    <message>
      <source>The {card} buries the {other}, which its foundation needs soon.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} закрывает {other:acc}, а эта карта скоро понадобится в доме.</translation>
    </message>
    <message>
      <source>The {card} ties up a cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} занимает ячейку.</translation>
    </message>
    <message>
      <source>The {card} fills the last free cell.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>{card} занимает последнюю свободную ячейку.</translation>
    </message>
    <message>
      <source>That leaves the {other} buried, though its foundation needs it soon.</source>
      <extracomment>{other} is a second card.</extracomment>
      <translation>Так {other} остаётся под другими картами, хотя скоро понадобится в доме.</translation>
    </message>
    <message>
      <source>That makes a shorter run than the {card}, which the {other} can follow.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>Так серия выйдет короче, чем с {card:ins}: там следом идёт {other}.</translation>
    </message>
    <message>
      <source>That plays the {card} before you have seen the whole stock, though looking is free.</source>
      <extracomment>{card} is such as "five of clubs".</extracomment>
      <translation>Вы ходите {card:ins}, не просмотрев всю колоду, хотя просмотр ничего не стоит.</translation>
    </message>
    <message>
      <source>The {card} covers the {other}, a place for a card that has yet to show.</source>
      <extracomment>{card} is such as "five of clubs". {other} is a second card.</extracomment>
      <translation>{card} закрывает {other:acc} — место для карты, которая ещё не вышла.</translation>
    </message>
  </context>
  <context>
    <name>WinCalendar</name>
    <message>
      <source>Day</source>
      <translation>День</translation>
    </message>
  </context>
  <context>
    <name>_Plaques</name>
    <message>
      <source>Earned</source>
      <extracomment>Of an award.</extracomment>
      <translation>Получена</translation>
    </message>
  </context>
  <context>
    <name>_Preview</name>
    <message>
      <source>Reading...</source>
      <translation>Чтение...</translation>
    </message>
  </context>
</TS>
