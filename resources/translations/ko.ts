<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>BestRow</name>
    <message>
        <source>Not played yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 기록 없음</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Today&apos;s challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same rounds for everyone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChallengeScreen</name>
    <message>
        <source>Today&apos;s challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone gets the same rounds today. New ones come at midnight UTC.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier days</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>the file is damaged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다른 프로그램이 파일을 사용하고 있습니다</translation>
    </message>
    <message>
        <source>the disk is full or has a fault</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>디스크가 가득 찼거나 오류가 있습니다</translation>
    </message>
    <message>
        <source>the file or its folder cannot be written</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이나 폴더에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Qt의 SQLite 드라이버가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>a newer version of Dotcade wrote the file, so it is left untouched</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>더 새로운 버전의 Dotcade가 만든 파일이라 그대로 두었습니다</translation>
    </message>
</context>
<context>
    <name>FileDialogWindow</name>
    <message>
        <source>Save as</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1에 쓸 수 없습니다. %2.</translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>How to play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 방법</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Best %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 %1</translation>
    </message>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Continue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished">계속하기</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>How to play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Pause, resume or go back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>일시 정지, 계속하기, 뒤로</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>항목 사이 이동</translation>
    </message>
</context>
<context>
    <name>LauncherBar</name>
    <message>
        <source>Scores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>How to play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>전체 화면</translation>
    </message>
</context>
<context>
    <name>LiveFigures</name>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록</translation>
    </message>
</context>
<context>
    <name>NewBestBadge</name>
    <message>
        <source>New best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>신기록</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PauseOverlay</name>
    <message>
        <source>Paused</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>Finish</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>끝내기</translation>
    </message>
</context>
<context>
    <name>Playfield</name>
    <message>
        <source>Playfield</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 영역</translation>
    </message>
</context>
<context>
    <name>ReplayControls</name>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished">일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished">플레이</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay speed %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rerun</name>
    <message>
        <source>This round cannot be replayed: it has no record.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 진행 기록이 없어 다시 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>This round cannot be replayed: it needs a newer version of Dotcade.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판을 다시 보려면 더 새로운 버전의 Dotcade가 필요합니다.</translation>
    </message>
    <message>
        <source>This round cannot be replayed: its record is damaged.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 진행 기록이 손상되어 다시 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>This round cannot be replayed: it was played under older rules.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 이전 규칙으로 플레이되어 다시 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>This round cannot be replayed: its moves break the rules.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 규칙에 어긋나는 이동이 있어 다시 볼 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Play again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Replay</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves the trials as CSV</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays the same seed, unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultDetails</name>
    <message>
        <source>Best scores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록</translation>
    </message>
</context>
<context>
    <name>ResultSummary</name>
    <message>
        <source>Score %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>No score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 없음</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoresScreen</name>
    <message>
        <source>Scores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 기록이 없습니다</translation>
    </message>
    <message>
        <source>Play any game to the end, and your best in each mode appears here. Pick a mode below to begin.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임을 끝까지 플레이하면 모드별 최고 기록이 여기에 표시됩니다. 아래에서 모드를 골라 시작하세요.</translation>
    </message>
</context>
<context>
    <name>ScrollArea</name>
    <message>
        <source>Scrolling area</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>스크롤 영역</translation>
    </message>
</context>
<context>
    <name>SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>Look</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>화면</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>테마</translation>
    </message>
    <message>
        <source>System</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Symbols on dots</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점에 기호 표시</translation>
    </message>
    <message>
        <source>Each colour gets a shape of its own.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>색마다 다른 모양을 표시합니다.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>동작 줄이기</translation>
    </message>
    <message>
        <source>No flashes, bursts or bounce.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>번쩍임, 터짐, 튕김 효과를 끕니다.</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>튕김 효과</translation>
    </message>
    <message>
        <source>Dots bounce as they land.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점이 내려앉을 때 통통 튑니다.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Volume</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>음량</translation>
    </message>
    <message>
        <source>Muted</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>음소거됨</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>언어</translation>
    </message>
    <message>
        <source>The Korean text is model-translated.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한국어는 AI 모델이 번역했습니다.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>SoundButton</name>
    <message>
        <source>Sound</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>소리</translation>
    </message>
    <message>
        <source>Off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>꺼짐</translation>
    </message>
    <message>
        <source>On</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>켜짐</translation>
    </message>
</context>
<context>
    <name>StoreFile</name>
    <message>
        <source>the file is damaged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>the file is damaged and cannot be moved aside</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이 손상되었고 다른 곳으로 옮길 수도 없습니다</translation>
    </message>
    <message>
        <source>The score file was damaged. It was set aside as %1, and a new one was started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록 파일이 손상되어 새로 만들었습니다. 이전 파일은 %1 이름으로 보관했습니다.</translation>
    </message>
</context>
<context>
    <name>StreakDots</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>No scores yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 기록이 없습니다</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상위 10위</translation>
    </message>
</context>
<context>
    <name>dotcade::DailyChallenge</name>
    <message>
        <source>Your attempt is used. Practice is unranked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도전 기회를 사용했습니다. 연습은 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Your first attempt counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>첫 번째 도전만 인정됩니다.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연습하기</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Continue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>계속하기</translation>
    </message>
</context>
<context>
    <name>dotcade::GameModel</name>
    <message>
        <source>Score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수</translation>
    </message>
    <message>
        <source>Time left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>남은 시간</translation>
    </message>
</context>
<context>
    <name>dotcade::Recap</name>
    <message>
        <source>Recomputed by replay. That shows the round is consistent, not who played it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 보기로 재계산했습니다. 기록에 모순이 없다는 뜻이며, 누가 플레이했는지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Unranked: played with help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 도움을 받았습니다.</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외</translation>
    </message>
    <message>
        <source>Deleted the round with %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 기록을 삭제했습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::Replay</name>
    <message>
        <source>%1 replay</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 다시 보기</translation>
    </message>
</context>
<context>
    <name>dotcade::RoundPage</name>
    <message>
        <source>Daily challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::RoundResult</name>
    <message>
        <source>Rank %L1 of %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L2판 중 %L1위</translation>
    </message>
    <message>
        <source>%1 better than your last best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이전 최고 기록보다 %1 앞섰습니다</translation>
    </message>
    <message>
        <source>%1 from your best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록과 %1 차이</translation>
    </message>
</context>
<context>
    <name>dotcade::ScoreService</name>
    <message>
        <source>The scores in %1 cannot be opened: %2. You can still play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1의 기록을 열 수 없습니다. %2. 게임은 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>The change could not be saved: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>변경 내용을 저장하지 못했습니다. %1.</translation>
    </message>
    <message>
        <source>Saving works again, and the waiting rounds are saved.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 저장할 수 있게 되어, 대기 중이던 판을 저장했습니다.</translation>
    </message>
    <message>
        <source>The round could not be saved to %1: %2. Dotcade keeps trying while it is open.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 판을 %1에 저장하지 못했습니다. %2. Dotcade가 열려 있는 동안 계속 시도합니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::Session</name>
    <message>
        <source>Played by a bot, so not stored.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>봇이 플레이한 판은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>A round without a score is not stored.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수가 없는 판은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Unranked: played with help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 도움을 받았습니다.</translation>
    </message>
    <message>
        <source>Unranked: played on a chosen seed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 시드를 직접 골랐습니다.</translation>
    </message>
    <message>
        <source>Unranked by this mode&apos;s rules.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 모드의 규칙에 따라 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Level with your best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록과 동점</translation>
    </message>
    <message>
        <source>%1 ahead of your best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록보다 %1 앞섬</translation>
    </message>
    <message>
        <source>%1 behind your best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록보다 %1 뒤짐</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 저장되지 않았습니다.</translation>
    </message>
    <message>
        <source>Unranked: only the day&apos;s first attempt counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 그날의 첫 도전만 인정됩니다.</translation>
    </message>
</context>
</TS>
