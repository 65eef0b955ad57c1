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
    <name>MoveChart</name>
    <message>
        <source>Points of each move</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이동별 점수</translation>
    </message>
    <message>
        <source>Move %1, a loop: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1번째 이동, 고리: %2</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1번째 이동: %2</translation>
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
        <source>Points; a ring marks a loop</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>동그라미는 고리 표시</translation>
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
</context>
</TS>
