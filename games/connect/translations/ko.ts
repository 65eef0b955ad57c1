<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>BoardCell</name>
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
        <source>Row %1, column %2, %3</source>
        <extracomment>%3 is a colour</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1행 %2열, %3</translation>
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
</context>
<context>
    <name>MoveCard</name>
    <message>
        <source>Link the dots you would play now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>지금이라면 고를 점을 이어 보세요.</translation>
    </message>
    <message>
        <source>New move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 이동</translation>
    </message>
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
        <source>Practice board</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연습판</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 해 보기</translation>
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
    <message numerus="yes">
        <source>The coach played %Ln move(s) from the same seed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>코치는 같은 시드에서 %Ln번 이동했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Expected points given away</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잃은 기대 점수</translation>
    </message>
    <message>
        <source>A dot marks a mistake. Press a bar to open its move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점은 실수를 뜻합니다. 막대를 눌러 그 이동을 여세요.</translation>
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
        <source>No mistakes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실수 없음</translation>
    </message>
    <message>
        <source>The coach found no move that was clearly worse than its own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치의 이동보다 뚜렷이 나쁜 이동은 없었습니다.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 큰 실수</translation>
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
        <source>No sure gain, but the best outlook the coach sees</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>확실한 이득은 없지만 전망이 가장 좋습니다</translation>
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
        <source>Gave away %1 expected points.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기대 점수 %1점을 잃었습니다.</translation>
    </message>
    <message>
        <source>Gave nothing away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잃은 점수가 없습니다.</translation>
    </message>
    <message>
        <source>Too close to the coach&apos;s move to tell apart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치의 이동과 차이가 오차 범위 안입니다.</translation>
    </message>
    <message>
        <source>That is the coach&apos;s move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코치와 같은 이동입니다.</translation>
    </message>
    <message>
        <source>That is the move you played in the round.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판에서 했던 이동과 같습니다.</translation>
    </message>
    <message>
        <source>Good: too close to the coach&apos;s move to tell apart.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>좋습니다. 코치의 이동과 차이가 오차 범위 안입니다.</translation>
    </message>
    <message>
        <source>About the same: it gives away %1 expected points, against %2 in the round.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>비슷합니다. 기대 점수 %1점을 잃습니다. 처음에는 %2점이었습니다.</translation>
    </message>
    <message>
        <source>Better: it gives away %1 expected points, against %2 in the round.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나아졌습니다. 기대 점수 %1점을 잃습니다. 처음에는 %2점이었습니다.</translation>
    </message>
    <message>
        <source>Worse: it gives away %1 expected points, against %2 in the round.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나빠졌습니다. 기대 점수 %1점을 잃습니다. 처음에는 %2점이었습니다.</translation>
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
    <message numerus="yes">
        <source>%n point(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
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
        <source>Expected points given away at each move. None was a mistake.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동마다 잃은 기대 점수입니다. 실수는 없었습니다.</translation>
    </message>
    <message>
        <source>Expected points given away at each move. The costliest mistake was move %L1, with %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동마다 잃은 기대 점수입니다. 가장 큰 실수는 %L1번째 이동으로, %2점을 잃었습니다.</translation>
    </message>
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
    <message>
        <source>%1, %2 given away</source>
        <extracomment>%1 is like &quot;Move 7: Mistake&quot;, and %2 a number of points</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, %2점 손해</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 이동</translation>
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
</TS>
