<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>BoardText</name>
    <message>
        <source>The text is longer than the limit of %L1 characters.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>글이 %L1자 제한보다 깁니다.</translation>
    </message>
    <message>
        <source>The board has no dot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>판에 점이 없습니다.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>a board has only r, b, g, y and p, their capitals, and @ . #</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>판에는 r, b, g, y, p와 그 대문자, 그리고 @ . #만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>a board is at most 6 by 6.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>판은 가로세로 6칸까지입니다.</translation>
    </message>
    <message>
        <source>this row is shorter than the first. An empty cell is a full stop.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 행은 첫 행보다 짧습니다. 빈칸은 마침표로 적습니다.</translation>
    </message>
    <message>
        <source>this row is longer than the first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 행은 첫 행보다 깁니다.</translation>
    </message>
    <message>
        <source>The text holds no board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>글에 판이 없습니다.</translation>
    </message>
</context>
<context>
    <name>BoardTextDialog</name>
    <message>
        <source>The board as text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>글자로 쓴 판</translation>
    </message>
    <message>
        <source>r b g y p are dots, and capitals are on ice. @ is an anchor, # a gap and . empty. A / or a new line ends a row.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>r b g y p는 점이고 대문자는 얼음 위의 점입니다. @는 닻, #은 틈, 마침표는 빈칸입니다. /나 줄바꿈으로 행을 나눕니다.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>적용</translation>
    </message>
    <message>
        <source>Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>복사</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>BrushBox</name>
    <message>
        <source>Red</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Blue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Green</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보라</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻</translation>
    </message>
    <message>
        <source>Ice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>얼음</translation>
    </message>
    <message>
        <source>Gap</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>틈</translation>
    </message>
    <message>
        <source>Erase</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>EveryMove</name>
    <message>
        <source>Move by move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동별 점수</translation>
    </message>
    <message>
        <source>A tall bar means that there was a much better move, and a dot marks a mistake. Press a bar to see its move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>막대가 높으면 훨씬 좋은 수가 있었다는 뜻이고, 점은 실수를 나타냅니다. 막대를 누르면 그 수를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Earlier moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>앞의 수들</translation>
    </message>
    <message>
        <source>Later moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤의 수들</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Drag through neighbours of one colour, across or up and down. Let go to clear them for 1 point each. Drag back to undo a link.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가로세로로 이웃한 같은 색 점을 드래그해 이으세요. 손을 떼면 점이 사라지고 하나에 1점을 얻습니다. 되돌아가면 연결이 취소됩니다.</translation>
    </message>
    <message>
        <source>Close a loop to clear every dot of its colour, for 2 points each. None of the new dots has that colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리를 만들면 그 색 점이 모두 사라지고 하나에 2점을 얻습니다. 새로 내려오는 점에는 그 색이 없습니다.</translation>
    </message>
    <message>
        <source>On a keyboard, the arrows move, Space starts and ends a path, and Backspace undoes a link.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>키보드에서는 방향키로 움직이고, 스페이스 키로 잇기를 시작하고 끝내며, 백스페이스 키로 연결을 취소합니다.</translation>
    </message>
    <message>
        <source>In puzzles nothing drops in. Clear every dot, unless there are anchors or ice. An anchor leaves when it reaches the bottom.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>퍼즐에서는 새 점이 내려오지 않습니다. 닻이나 얼음이 없으면 모든 점을 지우세요. 닻은 바닥에 닿으면 사라집니다.</translation>
    </message>
    <message>
        <source>Ice stays in its cell, and breaks when a dot is cleared there. Par, the fewest moves possible, earns three stars.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>얼음은 제자리에 있고, 그 칸의 점을 지우면 깨집니다. 최소 수로 풀면 별 세 개를 받습니다.</translation>
    </message>
</context>
<context>
    <name>LessonBoard</name>
    <message>
        <source>Practice board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연습판</translation>
    </message>
    <message>
        <source>The arrows move. Space starts and ends a path.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>화살표로 움직이고, 스페이스로 경로를 시작하고 끝냅니다.</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Second try</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>Lesson %L1 of %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>레슨 %L2개 중 %L1번째</translation>
    </message>
    <message>
        <source>Lesson %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>레슨 %L1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Show me</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>The coach plays its move on the board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치가 판 위에서 자기 수를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>All moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 수</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Solve a board in as few moves as you can. Nothing drops in, and Undo is free.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>되도록 적은 수로 푸세요. 새 점은 내려오지 않고, 얼마든지 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>Easy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 퍼즐</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Paths</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>길</translation>
    </message>
    <message>
        <source>Draw one line through all the dots to clear them.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 점을 한 줄로 이어서 지우세요.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중력</translation>
    </message>
    <message>
        <source>Dots fall. Clear the blues, and the reds will meet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점은 떨어집니다. 파란 점을 지우면 빨간 점이 만납니다.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리</translation>
    </message>
    <message>
        <source>Close a loop to clear every dot of its colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리를 닫으면 그 색의 점이 모두 지워집니다.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>틈</translation>
    </message>
    <message>
        <source>A line cannot cross a gap, but dots fall past it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>선은 틈을 건널 수 없지만 점은 틈을 지나 떨어집니다.</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻</translation>
    </message>
    <message>
        <source>Clear the dots under the anchor. The rest may stay.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻 아래의 점을 지우세요. 나머지는 남아도 됩니다.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>얼음</translation>
    </message>
    <message>
        <source>Clear a dot on ice to break it. Ice does not fall.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>얼음 위의 점을 지우면 얼음이 깨집니다. 얼음은 떨어지지 않습니다.</translation>
    </message>
    <message>
        <source>Mixtures</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>종합</translation>
    </message>
    <message>
        <source>Drop the anchor and break the ice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻을 내리고 얼음을 깨세요.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>인내</translation>
    </message>
    <message>
        <source>The longest line can wait. Look at what it leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 긴 선은 나중에 그어도 됩니다. 무엇이 남는지 보세요.</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <extracomment>A group of levels, and a number in it</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 %L2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n수</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the anchors and break the ice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻을 내리고 얼음을 깨세요.</translation>
    </message>
    <message>
        <source>Drop every anchor to the bottom.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 닻을 바닥까지 내리세요.</translation>
    </message>
    <message>
        <source>Break all the ice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>얼음을 모두 깨세요.</translation>
    </message>
    <message>
        <source>Clear every dot.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 점을 지우세요.</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>퍼즐 만들기</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 퍼즐</translation>
    </message>
    <message>
        <source>The puzzles that you make are kept here, and so are those that friends send you.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>직접 만든 퍼즐과 친구가 보낸 퍼즐이 여기에 보관됩니다.</translation>
    </message>
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Move played</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실제 이동</translation>
    </message>
    <message>
        <source>Coach&apos;s move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치의 이동</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치: %1</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이전 이동</translation>
    </message>
    <message>
        <source>Next move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음 이동</translation>
    </message>
    <message>
        <source>Try this position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 장면 해 보기</translation>
    </message>
</context>
<context>
    <name>NewBoardDialog</name>
    <message>
        <source>Start from</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새로 시작하기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>An empty board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빈 판</translation>
    </message>
    <message>
        <source>A random puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>무작위 퍼즐</translation>
    </message>
    <message>
        <source>Levels that you have solved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>푼 레벨</translation>
    </message>
    <message>
        <source>You can also start from any level that you have solved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이미 푼 레벨에서 시작할 수도 있습니다.</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>힌트</translation>
    </message>
    <message>
        <source>This round is unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 순위에서 제외됩니다</translation>
    </message>
    <message>
        <source>A hint makes this round unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>힌트를 쓰면 순위에서 제외됩니다</translation>
    </message>
</context>
<context>
    <name>PuzzleAdvice</name>
    <message>
        <source>No hint: this board has too many ways to try them all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>힌트 없음: 경우의 수가 너무 많아 모두 살펴볼 수 없습니다.</translation>
    </message>
    <message>
        <source>This board has no solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 풀 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>There is no way on from here. Undo %n move(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>여기서는 풀 수 없습니다. %n수를 되돌리세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the %1. Ask again for the path.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점을 보세요. 한 번 더 누르면 경로가 나옵니다.</translation>
    </message>
    <message>
        <source>This move solves it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 수로 풀립니다</translation>
    </message>
    <message>
        <source>This loop clears all the %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 고리로 %1 점을 모두 없앱니다</translation>
    </message>
    <message>
        <source>This lets an anchor out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻 하나가 빠져나갑니다</translation>
    </message>
    <message>
        <source>This breaks ice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>얼음이 깨집니다</translation>
    </message>
    <message>
        <source>This brings the %1 together</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점이 한데 모입니다</translation>
    </message>
    <message>
        <source>This lowers an anchor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻이 내려갑니다</translation>
    </message>
    <message>
        <source>Take only these %1, and leave the rest for later</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점 중 이것만 없애고 나머지는 남겨 두세요</translation>
    </message>
    <message numerus="yes">
        <source>After this, it takes %n more move(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이 수 다음에 %n수가 더 필요합니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanel</name>
    <message>
        <source>One star this time. Finish, then play again for three.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번에는 별 하나입니다. 다 풀고 다시 하면 세 개를 받을 수 있습니다.</translation>
    </message>
    <message>
        <source>With a hint, a solution earns one star.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>힌트를 쓰면 별 한 개를 받습니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Hint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>힌트</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>This round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 판</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동별 점수</translation>
    </message>
    <message>
        <source>Points; a dot marks a loop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>막대는 점수, 점은 고리</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Against the coach</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치와 비교</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실수 없음</translation>
    </message>
    <message>
        <source>The coach found no move that was clearly worse than its own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치의 이동보다 뚜렷이 나쁜 이동은 없었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The coach played %Ln move(s) from the same start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>코치는 같은 판에서 시작해 %Ln수를 두었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show every move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 수 보기</translation>
    </message>
</context>
<context>
    <name>ReviewProgress</name>
    <message>
        <source>The coach is going through the round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치가 판을 살펴보고 있습니다</translation>
    </message>
    <message>
        <source>Review cancelled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>복기를 취소했습니다</translation>
    </message>
    <message>
        <source>Moves reviewed: %L1 of %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>살펴본 이동: %L2번 중 %L1번</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Start again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작</translation>
    </message>
</context>
<context>
    <name>ReviewWording</name>
    <message numerus="yes">
        <source>This is the last move. Can you score %n point(s)?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>마지막 수입니다. %n점을 얻을 수 있을까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you drop the %1 into a square?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점을 떨어뜨려 네모를 만들 수 있을까요?</translation>
    </message>
    <message>
        <source>Can you drop the %1 into a loop?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점을 떨어뜨려 고리를 만들 수 있을까요?</translation>
    </message>
    <message>
        <source>Can you make a move and still have a loop of %1?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한 수를 두고도 %1 고리를 남길 수 있을까요?</translation>
    </message>
    <message>
        <source>Can you line up the %1 so that one more would make a square?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 점 하나만 더 오면 %1 네모가 되게 할 수 있을까요?</translation>
    </message>
    <message numerus="yes">
        <source>Can you bring %n %1 together?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 점 %n개를 한데 모을 수 있을까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>더 좋은 수를 찾을 수 있을까요?</translation>
    </message>
    <message>
        <source>What would you play here?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>여기서는 어떻게 두겠어요?</translation>
    </message>
    <message>
        <source>This loop clears all %1 %2, and leaves a loop of the ringed %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 고리는 %2 점 %1개를 모두 지우고, 동그라미 친 %3 점의 고리를 남깁니다.</translation>
    </message>
    <message numerus="yes">
        <source>This loop clears all %1 %2, for %n point(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이 고리는 %2 점 %1개를 모두 지우고 %n점을 얻습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clearing these %1 %2 scores %n point(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이 %2 점 %1개를 지우면 %n점을 얻습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves a better board.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>남는 판이 더 좋습니다.</translation>
    </message>
    <message>
        <source>On the last move, take the most points. No move here scores more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>마지막 수에서는 점수를 가장 많이 얻으세요. 여기서 이보다 점수가 높은 수는 없습니다.</translation>
    </message>
    <message>
        <source>One loop can lead to the next, so look at what will be left.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리는 다음 고리로 이어질 수 있으니, 무엇이 남을지 살펴보세요.</translation>
    </message>
    <message>
        <source>A loop clears every dot of its colour, and each one counts double.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리는 같은 색 점을 모두 지우고, 점수도 두 배입니다.</translation>
    </message>
    <message>
        <source>A square is a loop, so the next move can clear every dot of that colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>네모도 고리이므로, 다음 수에 그 색 점을 모두 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>The next move can close that loop, and clear every dot of its colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음 수에 그 고리를 이으면 같은 색 점을 모두 지울 수 있습니다.</translation>
    </message>
    <message>
        <source>New dots come by luck. The right colour would finish the square.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 점은 운에 따라 나옵니다. 맞는 색이 나오면 네모가 완성됩니다.</translation>
    </message>
    <message>
        <source>Dots that lie together make longer lines, and often loops.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 모여 있으면 더 길게 이을 수 있고, 고리도 자주 생깁니다.</translation>
    </message>
    <message>
        <source>Nothing is sure here. The coach just likes the dots that this leaves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>여기서는 확실한 것이 없습니다. 코치는 이 수 뒤에 남는 점들이 좋다고 봅니다.</translation>
    </message>
    <message numerus="yes">
        <source>It cleared %1 %2, for %n point(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%2 점 %1개를 지워 %n점을 얻었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>row %L1, column %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1행 %L2열</translation>
    </message>
    <message>
        <source>Ringed: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>동그라미 친 점: %1.</translation>
    </message>
    <message>
        <source>Missed loop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>놓친 고리</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>The coach&apos;s move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치와 같은 이동</translation>
    </message>
    <message>
        <source>Good move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>좋은 이동</translation>
    </message>
    <message>
        <source>There was a loop to close.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이을 수 있는 고리가 있었습니다.</translation>
    </message>
    <message>
        <source>There was a better move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>더 좋은 수가 있었습니다.</translation>
    </message>
    <message>
        <source>The coach would have played the same.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치도 똑같이 두었을 것입니다.</translation>
    </message>
    <message>
        <source>This was about as good as the coach&apos;s move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치의 수만큼 좋은 수였습니다.</translation>
    </message>
    <message>
        <source>You found it! That is the coach&apos;s move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>찾았습니다! 코치의 수와 같습니다.</translation>
    </message>
    <message>
        <source>Well done! That is about as good as the coach&apos;s move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잘했습니다! 코치의 수만큼 좋은 수입니다.</translation>
    </message>
    <message>
        <source>That is the move from the round. There is a better one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임에서 둔 수와 같습니다. 더 좋은 수가 있습니다.</translation>
    </message>
    <message>
        <source>Better than in the round! There is an even better move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임에서보다 낫습니다! 그보다 더 좋은 수도 있습니다.</translation>
    </message>
    <message>
        <source>Better, because of the dots that it leaves. There is an even better move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>남는 점들이 좋아서 더 낫습니다. 그보다 더 좋은 수도 있습니다.</translation>
    </message>
    <message>
        <source>Not this one. The move in the round was better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 수는 아닙니다. 게임에서 둔 수가 더 나았습니다.</translation>
    </message>
    <message>
        <source>Good idea, but there is a better move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>좋은 생각이지만, 더 좋은 수가 있습니다.</translation>
    </message>
    <message>
        <source>Not yet. There is a better move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직입니다. 더 좋은 수가 있습니다.</translation>
    </message>
    <message>
        <source>Can you find a loop?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리를 찾을 수 있을까요?</translation>
    </message>
    <message>
        <source>Can you find a loop that leaves another loop?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>또 다른 고리를 남기는 고리를 찾을 수 있을까요?</translation>
    </message>
    <message>
        <source>Can you find a loop that clears more dots?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점을 더 많이 지우는 고리를 찾을 수 있을까요?</translation>
    </message>
    <message>
        <source>Clearing these %1 %2 drops the ringed %3 into a square.</source>
        <extracomment>%1 is a number above one. %2 and %3 are like &quot;reds&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 %2 점 %1개를 지우면 동그라미 친 %3 점이 떨어져 네모가 됩니다.</translation>
    </message>
    <message>
        <source>Clearing these %1 %2 drops the ringed %3 into a loop.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 %2 점 %1개를 지우면 동그라미 친 %3 점이 떨어져 고리가 됩니다.</translation>
    </message>
    <message>
        <source>Clearing these %1 %2 still leaves a loop of the ringed %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 %2 점 %1개를 지워도 동그라미 친 %3 점의 고리가 남습니다.</translation>
    </message>
    <message>
        <source>Clearing these %1 %2 leaves the ringed %3 one new dot short of a square.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 %2 점 %1개를 지우면 동그라미 친 %3 점은 새 점 하나만 더 오면 네모가 됩니다.</translation>
    </message>
    <message>
        <source>Clearing these %1 %2 brings the ringed %3 together.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 %2 점 %1개를 지우면 동그라미 친 %3 점이 한데 모입니다.</translation>
    </message>
</context>
<context>
    <name>ShuffleNotice</name>
    <message>
        <source>Nothing to link: reshuffled</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이을 점이 없어 다시 섞었습니다</translation>
    </message>
</context>
<context>
    <name>StartOverlay</name>
    <message>
        <source>Link dots of one colour. Close a loop to clear them all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>같은 색 점을 이으세요. 고리를 만들면 그 색이 모두 사라집니다.</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>The arrows move. Space starts and ends a path.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>화살표로 움직이고, 스페이스로 경로를 시작하고 끝냅니다.</translation>
    </message>
</context>
<context>
    <name>ToolView</name>
    <message>
        <source>Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Redo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시</translation>
    </message>
    <message>
        <source>New</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 판</translation>
    </message>
    <message>
        <source>Text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>글자</translation>
    </message>
    <message>
        <source>Try it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>해 보기</translation>
    </message>
    <message>
        <source>Make it solvable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>풀리게 만들기</translation>
    </message>
    <message>
        <source>Make it harder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>더 어렵게</translation>
    </message>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Last move: nothing beats these %n point(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>마지막 이동: 이 %n점이 가장 높습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clears all %n %1 and leaves a loop of %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 점 %n개를 모두 없애고 %2 고리를 남깁니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A loop that clears all %n %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 점 %n개를 모두 없애는 고리입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Drops the %1 into a square</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점을 떨어뜨려 네모를 만듭니다</translation>
    </message>
    <message>
        <source>Drops the %1 into a loop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점을 떨어뜨려 고리를 만듭니다</translation>
    </message>
    <message>
        <source>Saves the loop of %1 for later</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 고리를 나중을 위해 남겨 둡니다</translation>
    </message>
    <message>
        <source>Leaves the %1 one lucky dot from a square</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 점이 하나만 더 나오면 네모가 됩니다</translation>
    </message>
    <message numerus="yes">
        <source>Brings %n %1 together</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 점 %n개를 한데 모읍니다</numerusform>
        </translation>
    </message>
    <message>
        <source>up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>위</translation>
    </message>
    <message>
        <source>right</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>down</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아래</translation>
    </message>
    <message>
        <source>left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>From row %L1, column %L2: %3</source>
        <extracomment>%3 is a list of directions</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1행 %L2열에서 시작: %3</translation>
    </message>
    <message>
        <source>reds</source>
        <extracomment>Dots of this colour</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빨간색</translation>
    </message>
    <message>
        <source>blues</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파란색</translation>
    </message>
    <message>
        <source>greens</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색</translation>
    </message>
    <message>
        <source>yellows</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>노란색</translation>
    </message>
    <message>
        <source>purples</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보라색</translation>
    </message>
    <message>
        <source>red</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빨강</translation>
    </message>
    <message>
        <source>blue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파랑</translation>
    </message>
    <message>
        <source>green</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록</translation>
    </message>
    <message>
        <source>yellow</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>노랑</translation>
    </message>
    <message>
        <source>purple</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보라</translation>
    </message>
    <message>
        <source>Nothing is sure here, but the coach likes this move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>확실한 것은 없지만 코치는 이 수가 좋다고 봅니다</translation>
    </message>
    <message>
        <source>anchor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻</translation>
    </message>
    <message>
        <source>empty</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>%1, on ice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, 얼음 위</translation>
    </message>
    <message>
        <source>Row %1, column %2, %3</source>
        <extracomment>%3 is a colour</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1행 %2열, %3</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::BoardModel</name>
    <message>
        <source>Loop closed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리 완성</translation>
    </message>
    <message numerus="yes">
        <source>%n linked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n개 연결</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot link to %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1에는 이을 수 없습니다</translation>
    </message>
    <message>
        <source>Edge of the board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>판의 끝입니다</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::ConnectModel</name>
    <message>
        <source>No dots linked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이은 점 없음</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>남은 이동</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동 횟수</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach scores %L1 on this board, and about %L2 on most. You reached %L3% of its score here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치는 이 판에서 %L1점, 보통 판에서는 약 %L2점을 냅니다. 이번에는 코치 점수의 %L3%를 냈습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::ConnectPlugin</name>
    <message>
        <source>Connect</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점 잇기</translation>
    </message>
    <message>
        <source>Link colours, close a loop.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>같은 색을 이어 고리를 만드세요.</translation>
    </message>
    <message>
        <source>Timed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시간 제한</translation>
    </message>
    <message>
        <source>Score all you can in 60 seconds.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>60초 동안 최대한 점수를 모으세요.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>횟수 제한</translation>
    </message>
    <message>
        <source>Score all you can in 30 moves.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>30번 이동으로 최대한 점수를 모으세요.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>무한</translation>
    </message>
    <message>
        <source>No limits: play until you finish.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>제한 없이 원하는 만큼 즐기세요.</translation>
    </message>
    <message>
        <source>Thread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>리본</translation>
    </message>
    <message>
        <source>Rope</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>밧줄</translation>
    </message>
    <message>
        <source>Cable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>케이블</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>올가미</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::Easel</name>
    <message>
        <source>gap</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>틈</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::Hint</name>
    <message>
        <source>Hint: %1. %2</source>
        <extracomment>%1 is the reason and %2 the path</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>힌트: %1. %2</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::Judge</name>
    <message>
        <source>Draw a puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>퍼즐을 그려 보세요</translation>
    </message>
    <message>
        <source>Pick a colour and paint some dots. They fall into place.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>색을 골라 점을 칠하세요. 점은 아래로 떨어집니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) so far, not proved</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>지금까지 %n수, 증명 안 됨</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution found so far</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 풀이를 찾지 못함</translation>
    </message>
    <message>
        <source>Still searching. You can go on drawing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 찾는 중입니다. 계속 그려도 됩니다.</translation>
    </message>
    <message>
        <source>This board has too many ways to try them all.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 경우가 너무 많아 다 해 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>No two dots can be linked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이을 수 있는 점이 없습니다.</translation>
    </message>
    <message>
        <source>Every order of moves gets stuck.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>어떤 순서로 두어도 막힙니다.</translation>
    </message>
    <message>
        <source>The %1 dot in row %2, column %3 is the only one of its colour.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2행 %3열의 %1 점은 같은 색이 없습니다.</translation>
    </message>
    <message>
        <source>The %1 dot in row %2, column %3 can never reach a partner.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2행 %3열의 %1 점은 짝을 만날 수 없습니다.</translation>
    </message>
    <message>
        <source>Not solvable</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>풀 수 없음</translation>
    </message>
    <message>
        <source>Solvable, par %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>풀 수 있음, 최소 %1수</translation>
    </message>
    <message>
        <source>This board has too many ways to count its solutions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 경우가 너무 많아 풀이를 셀 수 없습니다.</translation>
    </message>
    <message>
        <source>Over a million shortest solutions.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 짧은 풀이가 백만 가지를 넘습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shortest solution(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>가장 짧은 풀이는 %Ln가지입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking the most dots each time finds par.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>매번 가장 많은 점을 지워도 최소 수에 풀립니다.</translation>
    </message>
    <message>
        <source>Taking the most dots each time misses par, so it needs thought.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>매번 가장 많은 점만 지워서는 최소 수에 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>목표: %1</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::MoveList</name>
    <message>
        <source>A bar for each move. None was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>수마다 막대가 하나씩 있습니다. 실수는 없었습니다.</translation>
    </message>
    <message>
        <source>A bar for each move. The biggest mistake was move %L1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>수마다 막대가 하나씩 있습니다. 가장 큰 실수는 %L1번째 수였습니다.</translation>
    </message>
    <message>
        <source>Moves %L1 to %L2 of %L3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L3수 중 %L1~%L2번째</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 이동</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::PuzzleEditor</name>
    <message>
        <source>An anchor falls out unless a dot is under it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻은 아래에 점이 없으면 빠져나갑니다.</translation>
    </message>
    <message>
        <source>Looking for a small change…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조금 바꿀 곳을 찾는 중…</translation>
    </message>
    <message>
        <source>No small change was found that does it. Try more dots or more colours.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조금 바꿔서 되는 방법을 찾지 못했습니다. 점이나 색을 늘려 보세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::PuzzleModel</name>
    <message>
        <source>This board has no solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>The last %1 dot has no partner.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>마지막 %1 점에 짝이 없습니다.</translation>
    </message>
    <message>
        <source>No two dots can be linked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이을 수 있는 점이 없습니다.</translation>
    </message>
    <message>
        <source>No dot can reach that ice any more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이제 어떤 점도 그 얼음에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>되돌렸습니다</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>수</translation>
    </message>
    <message>
        <source>Par</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최소</translation>
    </message>
    <message>
        <source>This board has too many ways to prove its par.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>경우의 수가 너무 많아 최소 수를 증명할 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n dot(s) cleared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>점 %n개 지움</numerusform>
        </translation>
    </message>
    <message>
        <source>Ice broken: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>깬 얼음: %1</translation>
    </message>
    <message>
        <source>An anchor has left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닻이 빠져나갔습니다</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::ReviewedMove</name>
    <message>
        <source>Move %L1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 이동: %2</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::Reviewer</name>
    <message>
        <source>This round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 판</translation>
    </message>
    <message>
        <source>The coach</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>Missed loops</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>놓친 고리</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::RoundSummary</name>
    <message>
        <source>Dots cleared</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>없앤 점</translation>
    </message>
    <message>
        <source>Loops</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고리</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>Points per move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동당 점수</translation>
    </message>
    <message>
        <source>Best move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고의 이동</translation>
    </message>
    <message>
        <source>Reshuffles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 섞기</translation>
    </message>
    <message>
        <source>Move %L1, a loop: %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 이동, 고리: %L2점</translation>
    </message>
    <message>
        <source>Move %L1: %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 이동: %L2점</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 이동</translation>
    </message>
    <message>
        <source>Points of each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동별 점수</translation>
    </message>
</context>
<context>
    <name>dotcade::connect::SecondTry</name>
    <message>
        <source>Try it on the board. The faint line is move %L1 of the round. %2</source>
        <extracomment>%2 is like &quot;It cleared 3 reds, for 3 points.&quot;</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>판에서 직접 해 보세요. 흐린 선은 게임에서 둔 %L1번째 수입니다. %2</translation>
    </message>
</context>
</TS>
