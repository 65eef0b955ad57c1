<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Field</name>
    <message>
        <source>When the box turns green, press it or Space.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상자가 초록색이 되면 상자나 스페이스 키를 누르세요.</translation>
    </message>
    <message>
        <source>Wait for green…</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초록색을 기다리세요…</translation>
    </message>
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
        <source>This is a game, not a medical test. Your screen and mouse add a delay that software cannot see.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>의료 검사가 아닌 게임입니다. 화면과 마우스에서 생기는 지연은 소프트웨어로 측정할 수 없습니다.</translation>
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
</context>
<context>
    <name>dotcade::reaction::ReactionModel</name>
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
        <source>False start</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>부정 출발</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시간 초과</translation>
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
</context>
</TS>
