<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>DuelField</name>
    <message>
        <source>Start Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재대결</translation>
    </message>
</context>
<context>
    <name>DuelHalf</name>
    <message>
        <source>%1: %L2 of %L3 points</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %L3점 중 %L2점</translation>
    </message>
    <message>
        <source>%1 · key %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 · %2 키</translation>
    </message>
    <message>
        <source>On green, tap your half</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록이 되면 내 쪽을 탭하세요</translation>
    </message>
    <message>
        <source>On green, press %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록이 되면 %1 키를 누르세요</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Green box</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록 상자</translation>
    </message>
    <message>
        <source>Start a New Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 게임 시작</translation>
    </message>
    <message>
        <source>Start Game</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정지 표지</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Start a game and wait. A press before the box turns green is a false start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임을 시작하고 기다리세요. 상자가 초록색이 되기 전에 누르면 부정 출발입니다.</translation>
    </message>
    <message>
        <source>When it turns green, press it or Space as fast as you can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색이 되면 상자나 스페이스 키를 최대한 빨리 누르세요.</translation>
    </message>
    <message>
        <source>Lower is better. Under 100 ms is too soon to have seen the box, so it is a false start too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록은 낮을수록 좋습니다. 100 ms 미만은 상자를 보고 눌렀다기에는 너무 빨라 부정 출발로 처리됩니다.</translation>
    </message>
    <message>
        <source>When it turns green, tap it as fast as you can.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록으로 바뀌면 최대한 빨리 탭하세요.</translation>
    </message>
    <message>
        <source>In Go/No-Go, leave the stop sign alone. In Choice, tap the box that lights.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고/노고에서는 정지 표지를 누르지 마세요. 선택에서는 불이 켜진 상자를 탭하세요.</translation>
    </message>
    <message>
        <source>In Go/No-Go, leave the stop sign alone. In Choice, press the box that lights, or the key named under it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고/노고에서는 정지 표지를 누르지 마세요. 선택에서는 불이 켜진 상자나 그 아래에 적힌 키를 누르세요.</translation>
    </message>
    <message>
        <source>This is a game, not a medical test. Your device adds a delay that software cannot see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이것은 게임이며 의학 검사가 아닙니다. 기기에서 생기는 지연은 소프트웨어가 알 수 없습니다.</translation>
    </message>
    <message>
        <source>In Duel, two people each take a half. The first tap on green wins the point, and a false start gives it away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>결투에서는 두 사람이 화면을 반씩 맡습니다. 초록이 된 뒤 먼저 탭한 사람이 점수를 얻고, 부정 출발을 하면 상대가 얻습니다.</translation>
    </message>
    <message>
        <source>In Duel, two people each take a key. The first press on green wins the point, and a false start gives it away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>결투에서는 두 사람이 키를 하나씩 맡습니다. 초록이 된 뒤 먼저 누른 사람이 점수를 얻고, 부정 출발을 하면 상대가 얻습니다.</translation>
    </message>
</context>
<context>
    <name>RecentTimes</name>
    <message>
        <source>Last times in ms: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최근 기록(ms): %1</translation>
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
        <source>Dots are times in ms, rings are off the scale, crosses are errors. The band is your usual range.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점은 반응 시간(ms), 고리는 눈금을 벗어난 기록, ×는 실수입니다. 띠는 평소 범위입니다.</translation>
    </message>
    <message>
        <source>Dots are times in ms, rings are off the scale, crosses are errors.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점은 반응 시간(ms), 고리는 눈금을 벗어난 기록, ×는 실수입니다.</translation>
    </message>
    <message>
        <source>How your times spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>반응 시간 분포</translation>
    </message>
    <message>
        <source>In figures</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>수치</translation>
    </message>
    <message>
        <source>This is a game, not a medical test. Your device adds a delay that software cannot see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이것은 게임이며 의학 검사가 아닙니다. 기기에서 생기는 지연은 소프트웨어가 알 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>RoundProgress</name>
    <message>
        <source>%L1% done</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1% 진행</translation>
    </message>
</context>
<context>
    <name>TrialResult</name>
    <message>
        <source>Reaction time %1 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>반응 시간 %1 ms</translation>
    </message>
    <message>
        <source>ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ms</translation>
    </message>
    <message>
        <source>No press came within 10 seconds.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>10초 안에 누르지 않았습니다.</translation>
    </message>
    <message>
        <source>You pressed before the box, or too soon to have seen it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자가 나오기 전에, 또는 보기도 전에 눌렀습니다.</translation>
    </message>
    <message>
        <source>Tap here to go again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>여기를 탭하면 다시 시작</translation>
    </message>
    <message>
        <source>Click here to go again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>여기를 클릭하면 다시 시작</translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::DuelModel</name>
    <message>
        <source>On green, %1 presses %2 and %3 presses %4. The first to five points wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록이 되면 %1은 %2 키를, %3은 %4 키를 누릅니다. 5점을 먼저 얻으면 이깁니다.</translation>
    </message>
    <message>
        <source>Green</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록</translation>
    </message>
    <message>
        <source>Wait for green…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색을 기다리세요…</translation>
    </message>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>First to five wins</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>5점을 먼저 얻으면 승리</translation>
    </message>
    <message>
        <source>You win!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이겼습니다!</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>준비하세요</translation>
    </message>
    <message>
        <source>One more to win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1점만 더 얻으면 승리</translation>
    </message>
    <message>
        <source>Press on green</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록이 되면 누르세요</translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::DuelWording</name>
    <message>
        <source>Blue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Red</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빨강</translation>
    </message>
    <message>
        <source>You waited</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잘 기다림</translation>
    </message>
    <message>
        <source>False start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>부정 출발</translation>
    </message>
    <message>
        <source>No press</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>누르지 않음</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A tie. Once more!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>비겼습니다. 한 번 더!</translation>
    </message>
    <message>
        <source>No point. Once more!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>득점 없음. 한 번 더!</translation>
    </message>
    <message>
        <source>Your point!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>득점!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 느림</translation>
    </message>
    <message>
        <source>Point to %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 득점</translation>
    </message>
    <message>
        <source>%1 %L2, %3 %L4</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 %L2점, %3 %L4점</translation>
    </message>
    <message>
        <source>Not played to the end</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>끝까지 하지 않음</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 %2 승리</translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::ReactionModel</name>
    <message>
        <source>Wait for green…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색을 기다리세요…</translation>
    </message>
    <message>
        <source>Reaction time %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>반응 시간 %1</translation>
    </message>
    <message>
        <source>No valid trial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>유효한 시도 없음</translation>
    </message>
    <message>
        <source>Unranked: not played to the end</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 끝까지 하지 않음</translation>
    </message>
    <message>
        <source>%1 of %2 correct</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2회 중 %1회 성공</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>진행</translation>
    </message>
    <message>
        <source>False starts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>부정 출발</translation>
    </message>
    <message>
        <source>Errors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>Stop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정지</translation>
    </message>
    <message>
        <source>Green</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자 %1</translation>
    </message>
    <message numerus="yes">
        <source>Under %n second(s) left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%n초도 남지 않았습니다</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::ReactionPlugin</name>
    <message>
        <source>Reaction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>반응 속도</translation>
    </message>
    <message>
        <source>Wait for green, then press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색이 되면 누르세요.</translation>
    </message>
    <message>
        <source>ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>ms</translation>
    </message>
    <message>
        <source>Single</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>단판</translation>
    </message>
    <message>
        <source>One try: press as soon as the green box appears.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기회는 한 번입니다. 초록 상자가 나오면 바로 누르세요.</translation>
    </message>
    <message>
        <source>Series</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연속</translation>
    </message>
    <message>
        <source>Five tries. Their mean is your score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다섯 번 시도한 평균이 점수입니다.</translation>
    </message>
    <message>
        <source>Go/No-Go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고/노고</translation>
    </message>
    <message>
        <source>20 tries: press on green, but leave the stop sign alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>20번 시도합니다. 초록색이면 누르고, 정지 표지는 누르지 마세요.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>선택</translation>
    </message>
    <message>
        <source>Vigilance</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>집중력</translation>
    </message>
    <message>
        <source>Stay alert for three minutes, and press at every green box.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3분 동안 집중해서 초록 상자가 나올 때마다 누르세요.</translation>
    </message>
    <message>
        <source>20 tries: press the one of four boxes that lights.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>20번: 네 상자 중 불이 켜진 상자를 누르세요.</translation>
    </message>
    <message>
        <source>Duel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>결투</translation>
    </message>
    <message>
        <source>Two players at one screen. The first to five points wins.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한 화면에서 두 사람이 겨룹니다. 5점을 먼저 얻으면 이깁니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::RoundReport</name>
    <message>
        <source>No valid trial</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>유효한 시도 없음</translation>
    </message>
    <message>
        <source>Median %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중앙값 %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 ms or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ms 이상</translation>
    </message>
    <message>
        <source>%1 to %2 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1~%2 ms</translation>
    </message>
    <message>
        <source>Mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>평균</translation>
    </message>
    <message>
        <source>The average of your times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>반응 시간의 평균입니다.</translation>
    </message>
    <message>
        <source>Median</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중앙값</translation>
    </message>
    <message>
        <source>Half were faster, half slower.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>절반은 이보다 빠르고 절반은 느립니다.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>표준 편차</translation>
    </message>
    <message>
        <source>How much your times vary. Less is steadier.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록이 흩어진 정도입니다. 작을수록 고릅니다.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>False starts, time-outs and wrong presses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>부정 출발, 시간 초과, 잘못 누른 횟수입니다.</translation>
    </message>
    <message>
        <source>Lapses</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>늦은 반응</translation>
    </message>
    <message>
        <source>Times of 355 ms or more, when attention slipped.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>주의가 흐트러져 355 ms 이상 걸린 기록입니다.</translation>
    </message>
    <message>
        <source>False starts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>부정 출발</translation>
    </message>
    <message>
        <source>Presses before the box or under 100 ms after.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자가 나오기 전이나 나온 뒤 100 ms 안에 누른 횟수입니다.</translation>
    </message>
    <message>
        <source>Response speed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>응답 속도</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1/초</translation>
    </message>
    <message>
        <source>The average of 1000 divided by each time. More is faster.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>1000을 각 기록으로 나눈 값의 평균입니다. 클수록 빠릅니다.</translation>
    </message>
    <message>
        <source>Fastest tenth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 빠른 10%</translation>
    </message>
    <message>
        <source>Your average at your best.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 빨랐을 때의 평균입니다.</translation>
    </message>
    <message>
        <source>Slowest tenth</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 느린 10%</translation>
    </message>
    <message>
        <source>Your average at your slowest.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 느렸을 때의 평균입니다.</translation>
    </message>
    <message>
        <source>The score is the mean.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>평균이 점수입니다.</translation>
    </message>
    <message>
        <source>The score is the median plus 50 ms for each error: %1 + %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수는 중앙값에 실수마다 50 ms를 더한 값입니다: %1 + %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln회</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial %L1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1번째 시도: %2</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>평균 %1</translation>
    </message>
    <message>
        <source>Times of 355 ms or more, and time-outs, when attention slipped.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>주의가 흐트러져 355 ms 이상 걸렸거나 시간을 넘긴 기록입니다.</translation>
    </message>
    <message>
        <source>Histogram: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>히스토그램: %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Trials in order: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시도 순서대로: %1</translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::UsualRange</name>
    <message>
        <source>Your usual range is %1 to %2 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>평소 범위는 %1~%2 ms입니다</translation>
    </message>
    <message numerus="yes">
        <source>That is the middle half of %Ln earlier times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이전 기록 %Ln개 중 가운데 절반입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your usual range appears once you have five earlier times.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이전 기록이 다섯 개 모이면 평소 범위가 나옵니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::reaction::Wording</name>
    <message>
        <source>%1 ms</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>탁월함</translation>
    </message>
    <message>
        <source>Very good</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>매우 좋음</translation>
    </message>
    <message>
        <source>Good</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>좋음</translation>
    </message>
    <message>
        <source>Average</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Below average</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>평균 이하</translation>
    </message>
    <message>
        <source>Poor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>느림</translation>
    </message>
    <message>
        <source>Very poor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>매우 느림</translation>
    </message>
    <message>
        <source>Stop sign left alone</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잘 참았습니다</translation>
    </message>
    <message>
        <source>False start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>부정 출발</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Wrong box</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다른 상자</translation>
    </message>
    <message>
        <source>Pressed the stop sign</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정지 표지를 누름</translation>
    </message>
    <message>
        <source>When a box turns green, press it or its key.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자가 초록색이 되면 그 상자나 해당 키를 누르세요.</translation>
    </message>
    <message>
        <source>When the box turns green, press it or Space.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자가 초록색이 되면 상자나 스페이스 키를 누르세요.</translation>
    </message>
    <message>
        <source>Unranked: three or more false starts</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 부정 출발 3회 이상</translation>
    </message>
    <message>
        <source>Unranked: errors in over a quarter of the trials</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 실수가 시도의 4분의 1 초과</translation>
    </message>
    <message>
        <source>Only trials by touch are compared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>터치로 한 시도만 비교합니다.</translation>
    </message>
    <message>
        <source>Only trials with a stylus are compared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>스타일러스로 한 시도만 비교합니다.</translation>
    </message>
    <message>
        <source>Only trials with a keyboard are compared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>키보드로 한 시도만 비교합니다.</translation>
    </message>
    <message>
        <source>Only trials with a mouse are compared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>마우스로 한 시도만 비교합니다.</translation>
    </message>
    <message>
        <source>On green, press the box or Space.
Leave the stop sign alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색이면 상자나 스페이스 키를 누르세요.
정지 표지는 누르지 마세요.</translation>
    </message>
    <message>
        <source>Unranked: paused four times or more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 일시 정지 4회 이상</translation>
    </message>
    <message>
        <source>On green, tap the box.
Leave the stop sign alone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록이면 상자를 탭하세요.
정지 표지는 누르지 마세요.</translation>
    </message>
    <message>
        <source>When a box turns green, tap it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자가 초록으로 바뀌면 탭하세요.</translation>
    </message>
    <message>
        <source>Sharp to the end</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>끝까지 집중</translation>
    </message>
    <message>
        <source>Slower toward the end</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>갈수록 느려짐</translation>
    </message>
    <message>
        <source>Mostly sharp</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>대체로 집중</translation>
    </message>
    <message>
        <source>Often slow to answer</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>반응이 자주 늦음</translation>
    </message>
    <message>
        <source>You slowed down: your second half was %1 slower than your first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>갈수록 느려졌습니다. 후반이 전반보다 %1 느렸습니다.</translation>
    </message>
    <message>
        <source>You stayed alert: you caught %L1 of %L2 boxes quickly.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>끝까지 집중했습니다. 상자 %L2개 중 %L1개에 빠르게 반응했습니다.</translation>
    </message>
    <message>
        <source>Your attention slipped now and then: you caught %L1 of %L2 boxes quickly.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가끔 집중이 흐트러졌습니다. 상자 %L2개 중 %L1개에 빠르게 반응했습니다.</translation>
    </message>
    <message>
        <source>Your attention often slipped: you caught %L1 of %L2 boxes quickly.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>집중이 자주 흐트러졌습니다. 상자 %L2개 중 %L1개에 빠르게 반응했습니다.</translation>
    </message>
    <message>
        <source>This takes three minutes.
Each time the box turns green, tap it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3분 동안 진행합니다.
상자가 초록색이 될 때마다 탭하세요.</translation>
    </message>
    <message>
        <source>This takes three minutes.
Each time the box turns green, press it or Space.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>3분 동안 진행합니다.
상자가 초록색이 될 때마다 상자나 스페이스 키를 누르세요.</translation>
    </message>
    <message>
        <source>Early presses: %1. The wait is random, so guessing never pays.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>너무 일찍 누름: %1번. 기다리는 시간은 매번 달라서 짐작해도 소용없습니다.</translation>
    </message>
    <message>
        <source>Stop signs pressed: %1. See the colour before you move.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정지 표시를 누름: %1번. 색을 본 다음에 움직이세요.</translation>
    </message>
    <message>
        <source>Wrong boxes: %1. Watch the middle, where you can see all four.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다른 상자를 누름: %1번. 네 상자가 다 보이는 가운데를 보세요.</translation>
    </message>
    <message>
        <source>Boxes missed: %1. Keep your eyes on the field to the end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>놓친 상자: %1개. 끝까지 화면에서 눈을 떼지 마세요.</translation>
    </message>
    <message>
        <source>Your first try was %1 ms slower than your usual one. Be ready from the start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>첫 시도가 평소보다 %1ms 느렸습니다. 처음부터 준비하세요.</translation>
    </message>
    <message>
        <source>Your slowest try took %1 ms longer than your usual one. Keep your eyes on the box through a long wait.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 느린 시도가 평소보다 %1ms 더 걸렸습니다. 오래 기다릴 때도 상자에서 눈을 떼지 마세요.</translation>
    </message>
    <message>
        <source>Your best try was %1 ms faster than your usual one, so the speed is there. Hold still, and repeat it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 빠른 시도는 평소보다 %1ms 빨랐습니다. 속도는 충분하니 가만히 기다렸다가 그대로 해 보세요.</translation>
    </message>
    <message>
        <source>Every time was within %1 ms of your usual one. To gain more, keep your finger closer.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 기록이 평소와 %1ms 이내였습니다. 더 빨라지려면 손가락을 더 가까이 두세요.</translation>
    </message>
</context>
</TS>
