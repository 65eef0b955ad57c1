<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Awards</name>
    <message>
        <source>Bronze</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>동메달</translation>
    </message>
    <message>
        <source>Silver</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>은메달</translation>
    </message>
    <message>
        <source>Gold</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>금메달</translation>
    </message>
    <message>
        <source>Platinum</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플래티넘</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다이아몬드</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>별 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Earn %1 in %2 to open it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2에서 %1을 따면 열립니다.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>it is nested deeper than the limit of 1,024 levels</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한도인 1,024단계보다 깊게 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>it is not Unicode; save the file as UTF-8</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>유니코드가 아닙니다. 파일을 UTF-8로 저장하세요</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이 중간에 잘렸습니다</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>올바른 JSON이 아닙니다(%1)</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Import needs the .json backup. A CSV or any other file cannot be imported.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가져오려면 .json 백업이 필요합니다. CSV나 다른 파일은 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>The backup has a fault in line %L1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백업의 %L1번째 줄에 오류가 있습니다: %2.</translation>
    </message>
    <message>
        <source>This JSON file is not a Dotcade backup.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 JSON 파일은 Dotcade 백업이 아닙니다.</translation>
    </message>
    <message>
        <source>This backup needs a newer version of Dotcade.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 백업을 가져오려면 더 새로운 버전의 Dotcade가 필요합니다.</translation>
    </message>
</context>
<context>
    <name>CalendarScreen</name>
    <message>
        <source>Calendar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>달력</translation>
    </message>
    <message>
        <source>Month before</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Month after</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>Stars %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>별 %1</translation>
    </message>
    <message>
        <source>Playing late earns stars, but mends no streak.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>늦게 풀어도 별은 받지만 연속 기록은 이어지지 않습니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Today&apos;s challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>The same rounds for everyone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모두가 같은 판을 플레이합니다.</translation>
    </message>
    <message>
        <source>%L1 of %L2 played.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L2판 중 %L1판 완료</translation>
    </message>
    <message>
        <source>An attempt is unfinished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>끝내지 않은 도전이 있습니다.</translation>
    </message>
</context>
<context>
    <name>ChallengeScreen</name>
    <message>
        <source>Today&apos;s challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Your day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 결과</translation>
    </message>
    <message>
        <source>Copy my day</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 결과 복사</translation>
    </message>
    <message>
        <source>Everyone gets the same rounds today. New ones come at midnight.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘은 모두가 같은 판을 받습니다. 새 도전은 자정에 열립니다.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>달력</translation>
    </message>
    <message>
        <source>Shows earlier days, and plays their puzzles</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>지난 날을 보고 그날의 퍼즐을 풉니다</translation>
    </message>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>CodeForm</name>
    <message>
        <source>Open</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>Paste and open</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>붙여 넣고 열기</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일 열기</translation>
    </message>
    <message>
        <source>A code or a link, or the whole message around it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드나 링크, 또는 그것이 들어 있는 메시지 전체</translation>
    </message>
    <message>
        <source>Open what a friend sent</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구가 보낸 것 열기</translation>
    </message>
</context>
<context>
    <name>CodeScreen</name>
    <message>
        <source>Open a code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드 열기</translation>
    </message>
</context>
<context>
    <name>Contest</name>
    <message>
        <source>You %1 · %2 %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나 %1 · %2 %3</translation>
    </message>
    <message>
        <source>A tie</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>You win</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>승리</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 승리</translation>
    </message>
    <message>
        <source>You win by %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 차이로 승리</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2 차이로 %1 승리</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>Starting in %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시작까지 %L1</translation>
    </message>
</context>
<context>
    <name>DataLink</name>
    <message>
        <source>Your data</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 데이터</translation>
    </message>
    <message>
        <source>Open what a friend sent, or export and import your scores.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구가 보낸 것을 열거나 점수를 내보내고 가져옵니다.</translation>
    </message>
</context>
<context>
    <name>DataScreen</name>
    <message>
        <source>Your data</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 데이터</translation>
    </message>
    <message>
        <source>Backup</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백업</translation>
    </message>
    <message>
        <source>One file with every player and round. Importing adds what is missing and removes nothing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 플레이어와 판을 파일 하나에 담습니다. 가져오면 없는 것만 추가하고 아무것도 지우지 않습니다.</translation>
    </message>
    <message>
        <source>Export backup</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백업 내보내기</translation>
    </message>
    <message>
        <source>Import backup</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백업 가져오기</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>스프레드시트</translation>
    </message>
    <message>
        <source>One row for each round. It cannot be imported.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한 판이 한 행입니다. 다시 가져올 수는 없습니다.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>CSV 내보내기</translation>
    </message>
    <message>
        <source>Your scores are only in this browser, which may clear them if you stay away. Export a backup now and then, and before you add Dotcade to an iPhone&apos;s home screen.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수는 이 브라우저에만 있으며, 오래 방문하지 않으면 지워질 수 있습니다. 가끔, 그리고 iPhone 홈 화면에 Dotcade를 추가하기 전에 백업을 내보내세요.</translation>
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
    <message>
        <source>there is not enough memory</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>메모리가 부족합니다</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>%L1 s</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1초</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1분</translation>
    </message>
    <message>
        <source>%L1 h %L2 min</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1시간 %L2분</translation>
    </message>
</context>
<context>
    <name>DesignEntry</name>
    <message>
        <source>Play %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 시작</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 풀지 않음</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 고치기</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 공유</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 삭제</translation>
    </message>
</context>
<context>
    <name>DesignsScreen</name>
    <message>
        <source>Show more</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>더 보기</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>Cut</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잘라내기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>복사</translation>
    </message>
    <message>
        <source>Paste</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Select all</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모두 선택</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>it must be a list</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>목록이어야 합니다</translation>
    </message>
    <message>
        <source>it must be an object</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>객체여야 합니다</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>true 또는 false여야 합니다</translation>
    </message>
    <message>
        <source>it must be a whole number from %L1 to %L2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1부터 %L2까지의 정수여야 합니다</translation>
    </message>
    <message>
        <source>it must be text of at most %L1 characters</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1자 이하의 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>it holds a broken character</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>깨진 문자가 있습니다</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>비어 있습니다</translation>
    </message>
    <message>
        <source>it must be an id of lower-case letters, digits and hyphens</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>영문 소문자, 숫자, 하이픈으로 된 ID여야 합니다</translation>
    </message>
    <message>
        <source>it must be empty or a date such as %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>비어 있거나 %1 형식의 날짜여야 합니다</translation>
    </message>
    <message>
        <source>it must be a time with its zone, such as %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1처럼 시간대가 있는 시각이어야 합니다</translation>
    </message>
    <message>
        <source>it must be Base64 text</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>Base64 텍스트여야 합니다</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>값이 없습니다</translation>
    </message>
    <message>
        <source>The backup has a fault at %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백업의 %1 항목에 오류가 있습니다: %2.</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 중 하나여야 합니다</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Parent folder</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>상위 폴더</translation>
    </message>
    <message>
        <source>Files</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일</translation>
    </message>
    <message>
        <source>File name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일 이름</translation>
    </message>
    <message>
        <source>A file with this name exists.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>같은 이름의 파일이 있습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>저장</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>열기</translation>
    </message>
</context>
<context>
    <name>FileDialogWindow</name>
    <message>
        <source>Save as</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>열기</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1에 쓸 수 없습니다. %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 MB</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한도인 %L1 MB보다 큽니다</translation>
    </message>
    <message>
        <source>%1 is a database. Choose another file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 파일은 데이터베이스입니다. 다른 파일을 고르세요.</translation>
    </message>
    <message>
        <source>There is not enough memory for a file of this size.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 크기의 파일을 다루기에는 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>the browser did not hand it over</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>브라우저가 파일을 넘겨주지 않았습니다</translation>
    </message>
    <message>
        <source>The browser was given %1. Check that it is among your downloads.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 파일을 브라우저에 넘겼습니다. 다운로드 목록에 있는지 확인하세요.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 이어 하기</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 시작</translation>
    </message>
    <message>
        <source>More modes of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1의 다른 모드</translation>
    </message>
</context>
<context>
    <name>HelpScreen</name>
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
        <source>Open a code, on the first screen</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>첫 화면에서 코드 열기</translation>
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
    <message>
        <source>Go back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤로 가기</translation>
    </message>
    <message>
        <source>Undo a restart, or a move in a puzzle</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작이나 퍼즐의 한 수 되돌리기</translation>
    </message>
</context>
<context>
    <name>Imported</name>
    <message>
        <source>Nothing was added: everything in the backup is already here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>백업의 내용이 모두 이미 있어 아무것도 추가하지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln round(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln판을 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>플레이어 %Ln명을 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln continued round(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이어서 한 %Ln판을 갱신했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln round(s) to continue.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>계속할 수 있는 %Ln판을 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln challenge attempt(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>오늘의 도전 시도 %Ln회를 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) came in unranked, since the same round is already ranked here.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>같은 판의 순위 기록이 이미 있어 %Ln판은 순위 없이 가져왔습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln puzzle(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>퍼즐 %Ln개를 추가했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln beaten rival(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이긴 상대 %Ln명을 추가했습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Inbox</name>
    <message>
        <source>The link did not open. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>링크를 열지 못했습니다. %1</translation>
    </message>
    <message>
        <source>It is for %1, and that day has not come here yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1의 도전인데, 이곳은 아직 그날이 되지 않았습니다.</translation>
    </message>
    <message>
        <source>This puzzle is damaged, or needs a newer version of Dotcade.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 퍼즐은 손상되었거나 더 새로운 버전의 Dotcade가 필요합니다.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>The code is damaged. Ask for it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드가 손상되었습니다. 다시 보내 달라고 하세요.</translation>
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
        <source>Player: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어: %1</translation>
    </message>
    <message>
        <source>Quit</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>종료</translation>
    </message>
</context>
<context>
    <name>LauncherScreen</name>
    <message>
        <source>Games</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임</translation>
    </message>
</context>
<context>
    <name>LeadBar</name>
    <message>
        <source>You lead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>앞서고 있음</translation>
    </message>
    <message>
        <source>You are behind</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤지고 있음</translation>
    </message>
    <message>
        <source>Tied</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>동점</translation>
    </message>
</context>
<context>
    <name>LetterPad</name>
    <message>
        <source>Space</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>띄어쓰기</translation>
    </message>
    <message>
        <source>Erase</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>LevelSolved</name>
    <message>
        <source>Stars %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>별 %1</translation>
    </message>
</context>
<context>
    <name>LevelTile</name>
    <message>
        <source>Locked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>잠김</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 풀지 않음</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>진행 중</translation>
    </message>
</context>
<context>
    <name>LiveFigures</name>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Undo restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작 취소</translation>
    </message>
</context>
<context>
    <name>MedalShelf</name>
    <message>
        <source>Your medals</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 메달</translation>
    </message>
    <message>
        <source>No stars yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 별 없음</translation>
    </message>
    <message>
        <source>You have won every medal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모든 메달을 땄습니다.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 시작</translation>
    </message>
    <message>
        <source>No medal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>메달 없음</translation>
    </message>
</context>
<context>
    <name>ModeTile</name>
    <message>
        <source>Best %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 %1</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>진행 중</translation>
    </message>
</context>
<context>
    <name>ModesScreen</name>
    <message>
        <source>Race</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>대결</translation>
    </message>
    <message>
        <source>Open a code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드 열기</translation>
    </message>
    <message>
        <source>Unfinished (%L1)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>하던 게임 (%L1)</translation>
    </message>
    <message>
        <source>Unfinished rounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>하던 게임</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>The puzzle&apos;s name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>퍼즐 이름</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>저장</translation>
    </message>
</context>
<context>
    <name>NameForm</name>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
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
        <translation>되돌리기</translation>
    </message>
</context>
<context>
    <name>PauseButton</name>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Pause to read a notice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>알림을 읽으려면 일시 정지하세요</translation>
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
    <message>
        <source>Undo restart</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 시작 취소</translation>
    </message>
    <message>
        <source>Leave round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 나가기</translation>
    </message>
</context>
<context>
    <name>PictureSection</name>
    <message>
        <source>As a picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그림으로</translation>
    </message>
    <message>
        <source>Send picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그림 보내기</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그림 복사</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그림 저장</translation>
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
    <name>PlayerEntry</name>
    <message>
        <source>Playing</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이 중</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln판</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 이름 바꾸기</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>New name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 이름</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>저장</translation>
    </message>
    <message numerus="yes">
        <source>Remove %1 and their %Ln round(s)? This cannot be undone.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 플레이어와 기록 %Ln판을 삭제할까요? 되돌릴 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1, who has no rounds?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록이 없는 %1 플레이어를 삭제할까요?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>삭제</translation>
    </message>
    <message numerus="yes">
        <source>Their %Ln puzzle(s) will be deleted too.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>이 플레이어의 퍼즐 %Ln개도 삭제됩니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerProgress</name>
    <message>
        <source>Progress of %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1의 기록 변화</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 기록 변화</translation>
    </message>
    <message>
        <source>The charts begin with your first ranked round.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위에 오른 첫 판부터 차트가 표시됩니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Spread</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>분포</translation>
    </message>
    <message>
        <source>Spread of scores. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 분포. %1</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Players</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>누가 플레이하나요?</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어 추가</translation>
    </message>
    <message>
        <source>Each player has their own bests, history and daily challenge. The top ten is shared.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록, 전체 기록, 오늘의 도전은 플레이어마다 따로 저장됩니다. 상위 10위는 함께 씁니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이름</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>추가</translation>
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
    <name>Postcard</name>
    <message>
        <source>Your friend can play this puzzle at once, and send you their number of moves. It holds no solution.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구가 이 퍼즐을 바로 풀고 몇 수가 걸렸는지 보내 줄 수 있습니다. 풀이는 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>It opens this day&apos;s challenge for your friend, and holds none of your play.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구에게 이날의 도전을 열어 줍니다. 내 플레이는 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Your friend can try to beat this very round, or watch it. If they have played it already, they see who won. It holds no name.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구가 똑같은 판에 도전하거나 다시 볼 수 있습니다. 친구가 이미 한 판이라면 누가 이겼는지 나옵니다. 이름은 들어 있지 않습니다.</translation>
    </message>
</context>
<context>
    <name>ProgressChart</name>
    <message>
        <source>Progress chart. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록 변화 차트. %1</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>RankingWords</name>
    <message>
        <source>%1, not stored</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, 저장 안 됨</translation>
    </message>
    <message>
        <source>%1, unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1, 순위 제외</translation>
    </message>
    <message>
        <source>Practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연습</translation>
    </message>
    <message>
        <source>Played by a bot, so not stored.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>봇이 플레이한 판은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Not stored: its player was removed in another window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>저장 안 됨: 이 판의 플레이어가 다른 창에서 삭제되었습니다.</translation>
    </message>
    <message>
        <source>Unranked: played with help.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 도움을 받았습니다.</translation>
    </message>
    <message>
        <source>Unranked: this round was already continued elsewhere.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 이 판은 이미 다른 곳에서 이어서 했습니다.</translation>
    </message>
    <message>
        <source>Unranked: only the day&apos;s first attempt counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 그날의 첫 도전만 인정됩니다.</translation>
    </message>
    <message>
        <source>Unranked by this mode&apos;s rules.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 모드의 규칙에 따라 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외</translation>
    </message>
    <message>
        <source>With help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도움 받음</translation>
    </message>
    <message>
        <source>A fresh round, ranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 판, 순위에 반영</translation>
    </message>
    <message>
        <source>The same round again, unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>같은 판 다시, 순위 제외</translation>
    </message>
    <message>
        <source>Unranked: only a freshly dealt round counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>순위 제외: 새로 받은 판만 순위에 오릅니다.</translation>
    </message>
</context>
<context>
    <name>RecordFault</name>
    <message>
        <source>it needs a newer version of Dotcade</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>더 새로운 버전의 Dotcade가 필요합니다</translation>
    </message>
    <message>
        <source>it has more commands than the limit of %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>명령이 한도인 %L1개보다 많습니다</translation>
    </message>
    <message>
        <source>it lasts longer than the limit of %L1 hours</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>한도인 %L1시간보다 깁니다</translation>
    </message>
    <message>
        <source>its record is damaged</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이 내용이 손상되었습니다</translation>
    </message>
</context>
<context>
    <name>Repair</name>
    <message>
        <source>the file is damaged and cannot be moved aside</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일이 손상되었고 옮길 수 없습니다</translation>
    </message>
    <message>
        <source>The score file was missing.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록 파일이 없어졌습니다.</translation>
    </message>
    <message>
        <source>The score file was damaged and is set aside as %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록 파일이 손상되어 %1 파일로 따로 보관했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) came back from the backup of %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 백업에서 %Ln판을 복구했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no usable backup, so a new file was started.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>쓸 수 있는 백업이 없어 새 파일을 만들었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) came back from the damaged file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>손상된 파일에서 %Ln판을 복구했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier scores are gone. If you exported a backup, import it under Scores, Your data.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이전 기록이 사라졌습니다. 내보낸 백업이 있다면 기록 화면의 내 데이터에서 가져오세요.</translation>
    </message>
</context>
<context>
    <name>ReplayControls</name>
    <message>
        <source>Position</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재생 위치</translation>
    </message>
    <message>
        <source>Pause</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재생</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Replay speed %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재생 속도 %1</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Details</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>자세히</translation>
    </message>
</context>
<context>
    <name>ResultDetails</name>
    <message>
        <source>Best scores</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록</translation>
    </message>
    <message numerus="yes">
        <source>Last %n round(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>최근 %n판</numerusform>
        </translation>
    </message>
    <message>
        <source>Other rivals</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다른 상대</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>복기</translation>
    </message>
</context>
<context>
    <name>RivalsScreen</name>
    <message>
        <source>Race</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>대결</translation>
    </message>
    <message>
        <source>Against a best round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록과 대결</translation>
    </message>
    <message>
        <source>Nobody here has a ranked round in this mode yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 이 모드에서 순위에 오른 사람이 없습니다.</translation>
    </message>
    <message>
        <source>Pass it around</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>돌아가며 하기</translation>
    </message>
    <message>
        <source>Everyone plays the same round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모두 같은 판을 합니다</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>경기 시작</translation>
    </message>
    <message>
        <source>Players</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>라이벌</translation>
    </message>
    <message>
        <source>Race alone</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>혼자 대결하기</translation>
    </message>
</context>
<context>
    <name>RoundBar</name>
    <message>
        <source>Back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>How to play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 방법</translation>
    </message>
</context>
<context>
    <name>RoundRow</name>
    <message>
        <source>Mouse</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>마우스</translation>
    </message>
    <message>
        <source>Touch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>터치</translation>
    </message>
    <message>
        <source>Stylus</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>스타일러스</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>혼합</translation>
    </message>
    <message>
        <source>Other</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기타</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다른 규칙</translation>
    </message>
</context>
<context>
    <name>RoundStarter</name>
    <message>
        <source>That round was finished or discarded in another window.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그 게임은 다른 창에서 끝냈거나 버렸습니다.</translation>
    </message>
    <message>
        <source>You can discard it under Unfinished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>하던 게임 목록에서 버릴 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Rung</name>
    <message>
        <source>Beaten</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이겼음</translation>
    </message>
    <message>
        <source>Scores about %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보통 %1 정도</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 상대로 대결</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>This browser does not let Dotcade copy.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 브라우저에서는 Dotcade가 복사할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>ScoreButton</name>
    <message>
        <source>No best score yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 최고 기록 없음</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Rounds %L1 to %L2: mean %3</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1~%L2판: 평균 %3</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>개인 최고 기록</translation>
    </message>
    <message numerus="yes">
        <source>%Ln personal best(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>개인 최고 기록 %Ln회.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %2</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1~%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%Ln판</numerusform>
        </translation>
    </message>
    <message>
        <source>The median is %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중앙값은 %1입니다.</translation>
    </message>
    <message>
        <source>The middle half lies between %1 and %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가운데 절반은 %1~%2 사이입니다.</translation>
    </message>
    <message>
        <source>A trend shows from the third round on.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>추세는 세 번째 판부터 표시됩니다.</translation>
    </message>
    <message>
        <source>Steady at about %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>약 %1 수준을 유지하고 있습니다.</translation>
    </message>
    <message>
        <source>Improving, from about %1 to %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>약 %1에서 %2까지 좋아졌습니다.</translation>
    </message>
    <message>
        <source>Slipping, from about %1 to %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>약 %1에서 %2까지 나빠졌습니다.</translation>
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
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>스크롤 막대</translation>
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
    <message>
        <source>Text size</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Players</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>How to play</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임 방법</translation>
    </message>
</context>
<context>
    <name>ShareCode</name>
    <message>
        <source>The text is larger than the limit of %L1 MB.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>텍스트가 한도인 %L1 MB보다 큽니다.</translation>
    </message>
    <message>
        <source>No code was found. A code begins with %1: check that part for a typo.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드를 찾지 못했습니다. 코드의 첫 부분은 %1입니다. 오타가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>The code is cut short or has a typo. Copy all of it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드가 잘렸거나 오타가 있습니다. 전체를 다시 복사하세요.</translation>
    </message>
    <message>
        <source>The code has a typo: its checksum does not match. Copy it again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드에 오타가 있어 체크섬이 맞지 않습니다. 다시 복사하세요.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Dotcade.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 코드를 열려면 더 새로운 버전의 Dotcade가 필요합니다.</translation>
    </message>
</context>
<context>
    <name>ShareScreen</name>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유</translation>
    </message>
    <message>
        <source>This round is too long for a message. Send it as a file.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판은 메시지로 보내기에 너무 깁니다. 파일로 보내세요.</translation>
    </message>
    <message>
        <source>Code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드 복사</translation>
    </message>
    <message>
        <source>Save as file</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>파일로 저장</translation>
    </message>
    <message>
        <source>Link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>링크</translation>
    </message>
    <message>
        <source>Send link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>링크 보내기</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>링크 복사</translation>
    </message>
    <message>
        <source>As a link</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>링크로</translation>
    </message>
    <message>
        <source>As a code</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드로</translation>
    </message>
    <message>
        <source>Your friend gives it to “Open a code”, under a game&apos;s modes.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구는 게임의 모드 화면에 있는 “코드 열기”에 넣으면 됩니다.</translation>
    </message>
</context>
<context>
    <name>SharedRound</name>
    <message>
        <source>This round cannot be opened: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판을 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>This round is of a game that this version lacks: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 버전에 없는 게임의 판입니다: %1.</translation>
    </message>
    <message>
        <source>This round has no score.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판에는 점수가 없습니다.</translation>
    </message>
    <message>
        <source>This round was not played to its end.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>끝까지 플레이하지 않은 판입니다.</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound off</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>소리 끔</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>소리 켬</translation>
    </message>
</context>
<context>
    <name>SideBySideScreen</name>
    <message>
        <source>Side by side</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나란히 보기</translation>
    </message>
    <message>
        <source>You</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나</translation>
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
    <name>Store</name>
    <message>
        <source>the browser&apos;s storage is full</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>브라우저 저장 공간이 가득 참</translation>
    </message>
    <message>
        <source>the browser does not let Dotcade store anything</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>브라우저가 저장을 허용하지 않음</translation>
    </message>
</context>
<context>
    <name>StoreFile</name>
    <message>
        <source>The scores in %1 could not be backed up: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1의 기록을 백업하지 못했습니다. %2.</translation>
    </message>
</context>
<context>
    <name>StoreReader</name>
    <message>
        <source>The score file cannot be read: %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 파일을 읽을 수 없습니다: %1.</translation>
    </message>
</context>
<context>
    <name>StreakDots</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>연속 기록: %n일</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연속 기록 없음</translation>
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
    <message>
        <source>History</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>전체 기록</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록 변화</translation>
    </message>
    <message>
        <source>No ranked rounds yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 순위에 오른 판이 없습니다</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 플레이하지 않음</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록 목록</translation>
    </message>
</context>
<context>
    <name>TitledScreen</name>
    <message>
        <source>Back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>ToolScreen</name>
    <message>
        <source>Name it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이름 붙이기</translation>
    </message>
</context>
<context>
    <name>TurnsScreen</name>
    <message>
        <source>Everyone gets the same round, so the others should look away. Only the first turn counts for bests and medals.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>모두 같은 판을 하므로 다른 사람은 보지 마세요. 최고 기록과 메달에는 첫 차례만 반영됩니다.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재대결</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>준비됐어요</translation>
    </message>
</context>
<context>
    <name>UnfinishedScreen</name>
    <message>
        <source>Unfinished rounds</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>하던 게임</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>하던 게임이 없습니다.</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 이어 하기</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 버리기</translation>
    </message>
    <message>
        <source>Press a round to continue it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이어 할 게임을 누르세요.</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Score %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 %1</translation>
    </message>
</context>
<context>
    <name>VerifiedRecord</name>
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
    <name>dotcade::Arcade</name>
    <message>
        <source>The font for that language could not be downloaded. Open Dotcade once while you are online.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그 언어의 글꼴을 내려받지 못했습니다. 인터넷에 연결된 상태에서 Dotcade를 한 번 여세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::CalendarPage</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A month, and its year</extracomment>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%2년 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::ChallengePage</name>
    <message>
        <source>Rank %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%L1위</translation>
    </message>
    <message>
        <source>Your attempt is used. Practice is unranked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도전 기회를 사용했습니다. 연습은 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Your attempt is unfinished.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도전을 아직 마치지 않았습니다.</translation>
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
        <source>Your first attempt counts.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>첫 번째 도전만 인정됩니다.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>계속하기</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>연속 기록: %n일</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is copied. Paste it to your friends.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>복사했습니다. 친구에게 붙여 넣어 보내세요.</translation>
    </message>
    <message numerus="yes">
        <source>Solved, with %n star(s).</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>별 %n개로 풀었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try as often as you like.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>몇 번이든 도전할 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::CodePage</name>
    <message>
        <source>The browser did not let Dotcade paste. Paste into the box yourself.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>브라우저가 붙여넣기를 허용하지 않았습니다. 입력란에 직접 붙여 넣으세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::Commits</name>
    <message>
        <source>Scores cannot be saved, because %1. You can still play. To keep them, export a backup under Scores, Your data.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수를 저장할 수 없습니다(%1). 계속 플레이할 수는 있습니다. 점수를 보관하려면 기록의 ‘내 데이터’에서 백업을 내보내세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::DailyGate</name>
    <message>
        <source>This round is a daily challenge, and you have not finished your own attempt. If you go on, that attempt will not be ranked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>일일 도전과 같은 판이고, 내 도전은 아직 끝나지 않았습니다. 계속하면 내 도전은 순위에 오르지 않습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::DailyRound</name>
    <message>
        <source>This day&apos;s attempt is already used, so this round is practice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도전 기회를 이미 사용해서 이번 판은 연습입니다.</translation>
    </message>
    <message>
        <source>Leave this daily attempt? It cannot be continued, and any later round is only practice.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도전에서 나갈까요? 이어 할 수 없으며 다음 판부터는 연습입니다.</translation>
    </message>
    <message>
        <source>Give up this daily attempt? What follows is practice, and is not ranked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 도전을 포기할까요? 다음 판부터는 연습이며 순위에 오르지 않습니다.</translation>
    </message>
    <message>
        <source>Take help? This daily attempt will then not be ranked.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도움을 받을까요? 이번 도전은 순위에 오르지 않습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::DataPage</name>
    <message>
        <source>Nothing was imported. %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아무것도 가져오지 않았습니다. %1</translation>
    </message>
</context>
<context>
    <name>dotcade::DesignsPage</name>
    <message>
        <source>Deleted “%1”.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>“%1”을(를) 삭제했습니다.</translation>
    </message>
    <message>
        <source>Received %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 받음</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 만듦</translation>
    </message>
    <message>
        <source>No name</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>It is damaged, and cannot be opened.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>손상되어 열 수 없습니다.</translation>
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
    <message>
        <source>%1 seconds left</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1초 남음</translation>
    </message>
    <message>
        <source>Go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>dotcade::LauncherPage</name>
    <message>
        <source>Best %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 %1</translation>
    </message>
</context>
<context>
    <name>dotcade::LevelsPage</name>
    <message>
        <source>Continue %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 이어 하기</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 시작</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more in %1 to open it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1에서 %n개를 더 풀면 열립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 stars</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>별 %L1 / %L2</translation>
    </message>
</context>
<context>
    <name>dotcade::LivePace</name>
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
</context>
<context>
    <name>dotcade::MatchTurn</name>
    <message>
        <source>Give up this turn? It then has no score in the match.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 차례를 포기할까요? 경기에 점수가 남지 않습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::MedalOverview</name>
    <message>
        <source>%L1 of %L2 medals · %L3 of %L4 stars</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>메달 %L1 / %L2 · 별 %L3 / %L4</translation>
    </message>
    <message>
        <source>Nearest: %1 in %2, at %3.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>가장 가까운 메달: %2의 %1, 기준 %3.</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 최고 기록은 %1입니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::Milestones</name>
    <message>
        <source>%1 is open!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 열림!</translation>
    </message>
    <message>
        <source>You finished %1!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 완료!</translation>
    </message>
    <message>
        <source>All %L1 stars are yours!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>별 %L1개를 모두 모았습니다!</translation>
    </message>
</context>
<context>
    <name>dotcade::Navigator</name>
    <message>
        <source>Leave</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나가기</translation>
    </message>
</context>
<context>
    <name>dotcade::NextSteps</name>
    <message>
        <source>Next level</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Race %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 상대로 대결</translation>
    </message>
    <message>
        <source>Race your best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 최고 기록과 대결</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 해 보기</translation>
    </message>
    <message>
        <source>Done</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>진행</translation>
    </message>
</context>
<context>
    <name>dotcade::PlayPage</name>
    <message>
        <source>Give up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>포기하기</translation>
    </message>
    <message>
        <source>Leave this round? It cannot be continued, and its score is not kept.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>게임에서 나갈까요? 이어 할 수 없으며 기록도 남지 않습니다.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연습하기</translation>
    </message>
    <message>
        <source>Take help</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>도움 받기</translation>
    </message>
    <message>
        <source>A round without a score is not stored.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수가 없는 판은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Play again</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>나란히 보기</translation>
    </message>
    <message>
        <source>Send it back</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>답장 보내기</translation>
    </message>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>dotcade::PlayersPage</name>
    <message>
        <source>Type a name first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>먼저 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>같은 이름의 플레이어가 이미 있습니다: %1</translation>
    </message>
    <message>
        <source>The last player cannot be removed.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>마지막 플레이어는 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is playing now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이제 %1 님이 플레이합니다.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>플레이어 %1</translation>
    </message>
</context>
<context>
    <name>dotcade::Race</name>
    <message>
        <source>Your earlier round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 지난 판</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>친구</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 넘기</translation>
    </message>
    <message>
        <source>You lead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>앞서고 있음</translation>
    </message>
    <message>
        <source>%1 has caught up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1에게 따라잡혔습니다</translation>
    </message>
    <message>
        <source>%1 ended at %2 · %3 ahead</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 최종 %2 · %3 앞섬</translation>
    </message>
    <message>
        <source>%1 ended at %2 · %3 to go</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 최종 %2 · %3 남음</translation>
    </message>
    <message>
        <source>%1 gained %2 on you in the first third. Work on your start.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>초반에 %1에게 %2만큼 밀렸습니다. 출발을 연습하세요.</translation>
    </message>
    <message>
        <source>%1 gained %2 on you in the second third. Work on the middle.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중반에 %1에게 %2만큼 밀렸습니다. 중반을 연습하세요.</translation>
    </message>
    <message>
        <source>%1 gained %2 on you in the last third. Work on your finish.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>막판에 %1에게 %2만큼 밀렸습니다. 마무리를 연습하세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::ReplayPage</name>
    <message>
        <source>%1 replay</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 리플레이</translation>
    </message>
</context>
<context>
    <name>dotcade::ResultPage</name>
    <message>
        <source>A shared round</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유받은 판</translation>
    </message>
    <message>
        <source>Watch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>보기</translation>
    </message>
    <message>
        <source>This round belongs to %1. Delete their score of %2?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 님의 기록입니다. %2 기록을 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Race it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 판과 대결</translation>
    </message>
    <message>
        <source>Match %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1에 풀기</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 넘기</translation>
    </message>
    <message>
        <source>Play it</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>직접 하기</translation>
    </message>
    <message>
        <source>Lets you play this very round, unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>같은 판을 직접 플레이합니다. 순위에서는 제외됩니다</translation>
    </message>
    <message>
        <source>Deleted the score of %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 기록을 삭제했습니다.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>재대결</translation>
    </message>
    <message>
        <source>Can you match this?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이만큼 할 수 있나요?</translation>
    </message>
    <message>
        <source>Can you beat this?</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 기록을 넘을 수 있나요?</translation>
    </message>
</context>
<context>
    <name>dotcade::RivalsPage</name>
    <message>
        <source>%1 cannot be played in turns. Choose another mode.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 모드는 돌아가며 할 수 없습니다. 다른 모드를 고르세요.</translation>
    </message>
    <message>
        <source>Add a player first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>먼저 플레이어를 추가하세요.</translation>
    </message>
    <message>
        <source>Choose two to four players.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>두 명에서 네 명을 고르세요.</translation>
    </message>
    <message>
        <source>Your best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내 최고 기록</translation>
    </message>
</context>
<context>
    <name>dotcade::RoundAwards</name>
    <message>
        <source>Perfect!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>완벽해요!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>풀었어요!</translation>
    </message>
    <message>
        <source>No medal this time</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번에는 메달이 없습니다</translation>
    </message>
    <message>
        <source>As good as %1, but unranked</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 수준이지만 순위 제외</translation>
    </message>
    <message>
        <source>New medal: %1!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>새 메달: %1!</translation>
    </message>
    <message>
        <source>%1 medal</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>For three stars, solve it in %1 without a hint.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>별 세 개를 받으려면 힌트 없이 %1에 푸세요.</translation>
    </message>
    <message>
        <source>There is no higher medal.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이보다 높은 메달은 없습니다.</translation>
    </message>
    <message>
        <source>%1 is at %2: %3 more.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 기준은 %2입니다. %3 더 올리세요.</translation>
    </message>
    <message>
        <source>%1 is at %2: %3 less.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 기준은 %2입니다. %3 더 줄이세요.</translation>
    </message>
    <message>
        <source>This board has too many ways to tell whether it can be done better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>경우의 수가 너무 많아 더 짧게 풀 수 있는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>It took %1. For three stars, solve it in %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1에 풀었습니다. 별 세 개를 받으려면 %2에 푸세요.</translation>
    </message>
    <message>
        <source>No solution is better.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이보다 나은 풀이는 없습니다.</translation>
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
        <source>Score %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>신기록</translation>
    </message>
    <message>
        <source>Stars %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>별 %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Share</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>공유</translation>
    </message>
    <message>
        <source>Review</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>복기</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Saves the trials as CSV</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>시행 기록을 CSV로 저장합니다</translation>
    </message>
    <message>
        <source>No score</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>점수 없음</translation>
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
    <message>
        <source>Not saved yet.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>아직 저장되지 않았습니다.</translation>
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
    <message>
        <source>The rounds that could not be saved last time are saved now.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>지난번에 저장하지 못한 판을 저장했습니다.</translation>
    </message>
    <message>
        <source>Waiting for %1: %2.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 파일을 기다리는 중입니다: %2.</translation>
    </message>
</context>
<context>
    <name>dotcade::ScoresPage</name>
    <message>
        <source>History only</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>기록만 남음</translation>
    </message>
</context>
<context>
    <name>dotcade::Settings</name>
    <message>
        <source>“%1” in settings.ini is not understood, so it is ignored.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>settings.ini의 “%1” 줄을 이해할 수 없어 무시합니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::SharePage</name>
    <message>
        <source>The code is copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>코드를 복사했습니다.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>링크를 복사했습니다.</translation>
    </message>
    <message>
        <source>The picture and its line of text are copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>그림과 글 한 줄을 복사했습니다.</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so your friend cannot finish it.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 퍼즐은 풀이가 없어서 친구가 끝낼 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::TablePage</name>
    <message>
        <source>Best</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Mean</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>평균</translation>
    </message>
    <message>
        <source>Median</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>중앙값</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s) in %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>
            <numerusform>%1 동안 %Ln판</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>dotcade::ToolPage</name>
    <message>
        <source>The board is copied.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>판을 복사했습니다.</translation>
    </message>
    <message>
        <source>Leave this puzzle? Its last change could not be saved. To keep it, share it first.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이 퍼즐에서 나갈까요? 마지막 변경을 저장하지 못했습니다. 남겨 두려면 먼저 공유하세요.</translation>
    </message>
</context>
<context>
    <name>dotcade::TurnsPage</name>
    <message>
        <source>Next up: %1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>다음 차례: %1</translation>
    </message>
    <message>
        <source>A tie</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>무승부</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>End this match? The rounds played so far stay stored.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>경기를 끝낼까요? 지금까지 한 판은 그대로 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>dotcade::UnfinishedPage</name>
    <message>
        <source>Give up this daily attempt? It cannot be made again.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>이번 도전을 포기할까요? 다시 도전할 수 없습니다.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>포기하기</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Practice</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>연습</translation>
    </message>
    <message>
        <source>Discarded %1.</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>%1 게임을 버렸습니다.</translation>
    </message>
    <message>
        <source>Race</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>대결</translation>
    </message>
    <message>
        <source>Par %L1</source>
        <translatorcomment>model-translated</translatorcomment>
        <translation>최소 %L1수</translation>
    </message>
</context>
</TS>
