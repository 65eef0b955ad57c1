<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AimPlot</name>
    <message>
        <source>Where your presses landed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>누른 위치</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Dot, %L1 px</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점, %L1 px</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>The smaller the dot, the more it pays: from 1 point for the largest to 10 for the smallest.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 작을수록 점수가 높습니다. 가장 큰 점은 1점, 가장 작은 점은 10점입니다.</translation>
    </message>
    <message>
        <source>Several fingers work at once.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>여러 손가락을 동시에 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>On a keyboard, the arrows move a sight and Space presses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>키보드에서는 화살표로 조준점을 옮기고 스페이스로 누릅니다.</translation>
    </message>
    <message>
        <source>Press the dots before they fall out of the field. Except in Waves, every hit brings an extra dot a second later.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 화면 밖으로 떨어지기 전에 누르세요. 웨이브 외의 모드에서는 맞힐 때마다 1초 뒤에 점이 하나 더 나옵니다.</translation>
    </message>
    <message>
        <source>In Waves, every five hits in a row raise your multiplier, and a miss sets it back to 1. An escaped dot costs a life, and a wave without a loss gives one back.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>웨이브에서는 5번 연속으로 맞힐 때마다 배율이 오르고, 빗나가면 1로 돌아갑니다. 점을 놓치면 목숨을 하나 잃고, 목숨을 잃지 않고 웨이브를 넘기면 하나를 되찾습니다.</translation>
    </message>
    <message>
        <source>A burst pops every dot in its ring, and its number says how many. The longer the chain, the more each dot pays.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>폭죽은 원 안의 점을 모두 터뜨리며, 적힌 숫자가 그 개수입니다. 연쇄가 길수록 점 하나의 점수가 커집니다.</translation>
    </message>
    <message>
        <source>A splitter breaks into two smaller dots. A spike costs a life if you press it, so let it fall.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>분열 점은 작은 점 두 개로 갈라집니다. 가시는 누르면 목숨을 잃으니 그냥 떨어지게 두세요.</translation>
    </message>
</context>
<context>
    <name>MovingDot</name>
    <message>
        <source>Dot, %L1 px</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점, %L1 px</translation>
    </message>
    <message>
        <source>Burst</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>폭죽</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>분열 점</translation>
    </message>
    <message>
        <source>Spike</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가시</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>%L1 px/s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1 px/초</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Your aim</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조준 분석</translation>
    </message>
    <message>
        <source>The disc is the dot you aimed at. Filled marks are hits, rings are misses.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>큰 원은 겨냥한 점입니다. 채워진 표시는 명중, 빈 표시는 빗나간 곳입니다.</translation>
    </message>
    <message>
        <source>By dot size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점 크기별</translation>
    </message>
</context>
<context>
    <name>Sight</name>
    <message>
        <source>Sight</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조준점</translation>
    </message>
</context>
<context>
    <name>SizeBar</name>
    <message>
        <source>%L1–%L2 px</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1–%L2 px</translation>
    </message>
    <message>
        <source>Hit %L1 · Escaped %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>명중 %L1 · 놓침 %L2</translation>
    </message>
</context>
<context>
    <name>WaveBanner</name>
    <message>
        <source>Wave %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>웨이브 %L1</translation>
    </message>
</context>
<context>
    <name>WavesField</name>
    <message>
        <source>Chain of %L1
+%L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1연쇄
+%L2</translation>
    </message>
    <message>
        <source>All clear +%L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모두 명중 +%L1</translation>
    </message>
    <message>
        <source>×%L1 lost</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>×%L1 잃음</translation>
    </message>
    <message>
        <source>A life back!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>목숨 회복!</translation>
    </message>
</context>
<context>
    <name>WavesResults</name>
    <message>
        <source>Your round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 판</translation>
    </message>
</context>
<context>
    <name>dotcade::falling::AimReport</name>
    <message>
        <source>Accuracy %1% · %2 of %3</source>
        <extracomment>The accuracy, then the presses that hit and all presses: &quot;Accuracy 92% · 46 of 50&quot;.</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정확도 %1% · %3번 중 %2번</translation>
    </message>
    <message>
        <source>You press above the dots, by %1 px on average.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점보다 평균 %1 px 위를 누릅니다.</translation>
    </message>
    <message>
        <source>You press below the dots, by %1 px on average.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점보다 평균 %1 px 아래를 누릅니다.</translation>
    </message>
    <message>
        <source>You press left of the dots, by %1 px on average.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점보다 평균 %1 px 왼쪽을 누릅니다.</translation>
    </message>
    <message>
        <source>You press right of the dots, by %1 px on average.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점보다 평균 %1 px 오른쪽을 누릅니다.</translation>
    </message>
    <message>
        <source>Your misses scatter to all sides.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빗나간 위치가 사방에 흩어져 있습니다.</translation>
    </message>
    <message>
        <source>Most of the smallest dots got away.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 작은 점을 대부분 놓쳤습니다.</translation>
    </message>
    <message>
        <source>Your aim is well centred.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중심을 잘 겨냥하고 있습니다.</translation>
    </message>
    <message>
        <source>Too few presses to judge your aim.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조준을 분석하기에는 누른 횟수가 적습니다.</translation>
    </message>
    <message>
        <source>A dot keeps falling while you press. Aim at its lower half and let it come to you.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>누르는 동안에도 점은 떨어집니다. 점의 아래쪽을 겨냥하고 기다려 보세요.</translation>
    </message>
    <message>
        <source>You lead the dots further than they fall. Aim closer to the centre.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 떨어지는 것보다 앞서 겨냥하고 있습니다. 중심에 더 가깝게 겨냥하세요.</translation>
    </message>
    <message>
        <source>Aim a little further right, and let your hand stop before you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조금 더 오른쪽을 겨냥하고, 손을 멈춘 뒤에 누르세요.</translation>
    </message>
    <message>
        <source>Aim a little further left, and let your hand stop before you press.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조금 더 왼쪽을 겨냥하고, 손을 멈춘 뒤에 누르세요.</translation>
    </message>
    <message>
        <source>Slow down a little: a second try takes longer than a careful first one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조금만 천천히 해 보세요. 두 번 누르는 것보다 한 번에 맞히는 편이 빠릅니다.</translation>
    </message>
    <message>
        <source>Go for them first: one pays as much as four to ten of the largest.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>작은 점부터 노리세요. 하나가 가장 큰 점 4~10개와 맞먹습니다.</translation>
    </message>
    <message>
        <source>Now gain speed: look for the next dot while you press this one.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이제 속도를 높여 보세요. 점을 누르면서 다음 점을 찾으세요.</translation>
    </message>
    <message>
        <source>Press at least ten dots in a round to get a tip.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한 판에 점을 10개 이상 누르면 팁을 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::falling::AimingModel</name>
    <message>
        <source>Lives</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>목숨</translation>
    </message>
    <message>
        <source>Last life</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>마지막 목숨</translation>
    </message>
    <message>
        <source>Lives %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>목숨 %1</translation>
    </message>
</context>
<context>
    <name>dotcade::falling::FallingModel</name>
    <message>
        <source>No dot was hit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>맞힌 점 없음</translation>
    </message>
    <message>
        <source>Not one miss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백발백중</translation>
    </message>
    <message>
        <source>Sharp aim</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정확한 조준</translation>
    </message>
    <message>
        <source>Steady aim</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>안정된 조준</translation>
    </message>
    <message>
        <source>Hasty aim</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>성급한 조준</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>정확도</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1%</translation>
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
    <name>dotcade::falling::FallingPlugin</name>
    <message>
        <source>Falling Dots</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>떨어지는 점</translation>
    </message>
    <message>
        <source>Small ones pay the most.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>작을수록 점수가 높습니다.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Set your own speed, and play until you finish.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>속도를 직접 정하고 원하는 만큼 즐기세요.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>스프린트</translation>
    </message>
    <message>
        <source>Score as much as you can in 60 seconds.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>60초 동안 최대한 점수를 모으세요.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>서바이벌</translation>
    </message>
    <message>
        <source>The dots speed up, and the fifth to escape ends the round.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 갈수록 빨라지고, 5개를 놓치면 끝납니다.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Let no dot escape, and keep a streak going to multiply your points.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점을 놓치지 말고, 연속으로 맞혀 점수 배율을 올리세요.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>깃털</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>낙엽</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도토리</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>조약돌</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>유성</translation>
    </message>
    <message>
        <source>Rush</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>러시</translation>
    </message>
    <message>
        <source>One minute of the hard waves. A dot that escapes breaks your streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>어려운 웨이브만 1분 동안. 점을 놓치면 연속 명중이 끊깁니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::falling::WaveWords</name>
    <message>
        <source>First Drops</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>첫 빗방울</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>불꽃놀이</translation>
    </message>
    <message>
        <source>Double Trouble</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>하나가 둘로</translation>
    </message>
    <message>
        <source>Thorns</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가시밭</translation>
    </message>
    <message>
        <source>Serpents</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뱀의 춤</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연쇄 반응</translation>
    </message>
    <message>
        <source>Hail</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>우박</translation>
    </message>
    <message>
        <source>Brambles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가시덤불</translation>
    </message>
    <message>
        <source>The Storm</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>폭풍</translation>
    </message>
    <message numerus="yes">
        <source>Spikes took %n of your lives. Leave them alone: they fall away for free.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>가시 때문에 목숨을 %n개 잃었습니다. 가시는 떨어져도 괜찮으니 그냥 두세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a yellow burst while its ring is full of dots. It pops them all, for extra points.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>원 안에 점이 가득할 때 노란 폭죽을 누르세요. 모두 터지면서 추가 점수를 얻습니다.</translation>
    </message>
    <message>
        <source>Give the bursts time. The number on one is how many dots it would pop, so let it climb.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>폭죽은 조금 기다렸다 누르세요. 폭죽에 적힌 숫자가 터뜨릴 점의 개수입니다.</translation>
    </message>
    <message>
        <source>A burst pops every dot in its ring.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>폭죽은 고리 안의 점을 모두 터뜨립니다.</translation>
    </message>
    <message>
        <source>A splitter breaks in two. Hit both.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>분열 점은 둘로 나뉩니다. 둘 다 맞히세요.</translation>
    </message>
    <message>
        <source>Spikes cost a life. Let them fall.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가시를 누르면 목숨을 잃습니다. 그냥 두세요.</translation>
    </message>
    <message>
        <source>Pop every dot before it falls out.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 떨어지기 전에 모두 터뜨리세요.</translation>
    </message>
    <message>
        <source>Take the lowest dots first. You lost %L1 lives while pressing higher ones.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 낮은 점부터 누르세요. 위쪽 점을 누르다가 목숨 %L1개를 잃었습니다.</translation>
    </message>
    <message>
        <source>Misses cost you your multiplier %L1 times. Take a moment longer to aim.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>빗맞혀서 배수를 %L1번 잃었습니다. 조금 더 차분히 겨누세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::falling::WavesModel</name>
    <message>
        <source>No dot was hit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>맞힌 점 없음</translation>
    </message>
    <message>
        <source>Wave %1: %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>웨이브 %1: %2</translation>
    </message>
    <message>
        <source>Wave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>웨이브</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>배율</translation>
    </message>
    <message>
        <source>A life back. Lives %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>목숨 회복. 목숨 %1</translation>
    </message>
    <message>
        <source>Multiplier %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>배율 %1</translation>
    </message>
    <message>
        <source>Chain of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1연쇄</translation>
    </message>
    <message>
        <source>Streak broken</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연속 명중 끊김</translation>
    </message>
    <message>
        <source>Wave reached</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도달 웨이브</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최다 연속</translation>
    </message>
    <message>
        <source>Best chain</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 연쇄</translation>
    </message>
    <message>
        <source>You reached wave %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>웨이브 %L1까지 갔습니다</translation>
    </message>
</context>
</TS>
