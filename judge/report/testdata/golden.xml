<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="a_cpp" tests="2" failures="0" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="a.cpp"></property>
      <property name="verdict" value="AC"></property>
      <property name="score" value="3.5"></property>
      <property name="same_as" value="a_cpp"></property>
    </properties>
    <testcase classname="a_cpp" name="open" time="0.005"></testcase>
    <testcase classname="a_cpp" name="=secret" time="0.005"></testcase>
  </testsuite>
  <testsuite name="学生甲" tests="2" failures="1" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="学生甲"></property>
      <property name="verdict" value="WA extra-walks"></property>
      <property name="score" value="2"></property>
    </properties>
    <testcase classname="学生甲" name="open" time="0.005">
      <failure type="WA extra-walks" message="WA extra-walks in maze 1: the answer has the fewest pushes, but fewer walks would do">WA extra-walks in maze 1: the answer has the fewest pushes, but fewer walks would do&#xA;  expected  3 pushes and 4 walks&#xA;  found     3 pushes and 8 walks&#xA;  answer    seennwSwsEE&#xA;  optimal   EneSwsE&#xA;&#xA;        the maze&#xA;     1  #..#&#xA;     2  SB..&#xA;     3  ...T&#xA;&#xA;in case open/small&#xA;about this group: count the walks&#xA;</failure>
    </testcase>
    <testcase classname="学生甲" name="=secret" time="0.005"></testcase>
  </testsuite>
  <testsuite name="a_cpp (2)" tests="2" failures="2" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="a_cpp"></property>
      <property name="verdict" value="WA hits-wall"></property>
      <property name="score" value="0"></property>
      <property name="same_as" value="a.cpp"></property>
    </properties>
    <testcase classname="a_cpp (2)" name="open" time="0.005">
      <failure type="WA hits-wall" message="WA hits-wall in maze 1, move 3: the player steps into rock or over the edge">WA hits-wall in maze 1, move 3: the player steps into rock or over the edge&#xA;  expected  floor north of the player at row 1, column 2, for the move n&#xA;  found     the edge of the maze&#xA;  answer    En[n]E&#xA;  optimal   EneSwsE&#xA;&#xA;        the maze    before move 3&#xA;     1  #..#        #S.#&#xA;     2  SB..        ..B.&#xA;     3  ...T        ...T&#xA;&#xA;in case open/small&#xA;</failure>
    </testcase>
    <testcase classname="a_cpp (2)" name="=secret" time="0.005">
      <failure type="WA off-target" message="WA off-target in maze 1: the box does not end on the target">WA off-target in maze 1: the box does not end on the target&#xA;  expected  the box on the target at row 1, column 9&#xA;  found     the box at row 1, column 7, after 5 pushes and 1 walk&#xA;  answer    EEEEEs&#xA;  optimal   EEEEEEE&#xA;&#xA;        the maze     after the last move&#xA;     1  SB......T    ......B.T&#xA;     2  #.#.#.#.#    #.#.#S#.#&#xA;&#xA;in case =secret/classified&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="&lt;/script&gt;&lt;img src=x onerror=&#34;document_title=&#39;owned&#39;&#34;&gt;|*a*" tests="2" failures="2" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="&lt;/script&gt;&lt;img src=x onerror=&#34;document.title=&#39;owned&#39;&#34;&gt;|*a*"></property>
      <property name="verdict" value="RE"></property>
      <property name="score" value="0"></property>
    </properties>
    <testcase classname="&lt;/script&gt;&lt;img src=x onerror=&#34;document_title=&#39;owned&#39;&#34;&gt;|*a*" name="open" time="0.005">
      <failure type="RE" message="RE: the program exited with code 77">RE: the program exited with code 77&#xA;  stderr:&#xA;    \x1b[2J\x00\xff]]&gt;&lt;/pre&gt;&lt;/script&gt;&lt;script&gt;document.title=&#39;owned&#39;&lt;/script&gt;#..#&#xA;    SB..&#xA;    ...T&#xA;&#xA;in case open/small&#xA;</failure>
    </testcase>
    <testcase classname="&lt;/script&gt;&lt;img src=x onerror=&#34;document_title=&#39;owned&#39;&#34;&gt;|*a*" name="=secret" time="0.005">
      <failure type="RE" message="RE: the program exited with code 77">RE: the program exited with code 77&#xA;  stderr:&#xA;    \x1b[2J\x00\xff]]&gt;&lt;/pre&gt;&lt;/script&gt;&lt;script&gt;document.title=&#39;owned&#39;&lt;/script&gt;SB......T&#xA;    #.#.#.#.#&#xA;&#xA;in case =secret/classified&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="=1+1;@x" tests="2" failures="1" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="=1+1;@x"></property>
      <property name="verdict" value="WA extra-walks"></property>
      <property name="score" value="1.5"></property>
    </properties>
    <testcase classname="=1+1;@x" name="open" time="0.005"></testcase>
    <testcase classname="=1+1;@x" name="=secret" time="0.005">
      <failure type="WA extra-walks" message="WA extra-walks in maze 1: the answer has the fewest pushes, but fewer walks would do">WA extra-walks in maze 1: the answer has the fewest pushes, but fewer walks would do&#xA;  expected  7 pushes and 0 walks&#xA;  found     7 pushes and 1 walk&#xA;  answer    EEEEEEEw&#xA;  optimal   EEEEEEE&#xA;&#xA;        the maze&#xA;     1  SB......T&#xA;     2  #.#.#.#.#&#xA;&#xA;in case =secret/classified&#xA;about this group: mind the edge&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="broken_c" tests="1" failures="1" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="broken.c"></property>
      <property name="verdict" value="CE"></property>
      <property name="score" value="0"></property>
    </properties>
    <testcase classname="broken_c" name="build" time="0.000">
      <failure type="CE" message="CE: the program does not build">CE: the program does not build&#xA;  \x1b[2J\x00\xff]]&gt;&lt;/pre&gt;&lt;/script&gt;&lt;script&gt;document.title=&#39;owned&#39;&lt;/script&gt;&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="two" tests="1" failures="1" errors="0">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="two"></property>
      <property name="verdict" value="CE ambiguous-submission"></property>
    </properties>
    <testcase classname="two" name="build" time="0.000">
      <failure type="CE ambiguous-submission" message="CE ambiguous-submission: it is unclear what to build">CE ambiguous-submission: it is unclear what to build&#xA;  it is unclear&#xA;</failure>
    </testcase>
  </testsuite>
  <testsuite name="unlucky_pas" tests="1" failures="0" errors="1">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="unlucky.pas"></property>
      <property name="verdict" value="JE"></property>
    </properties>
    <testcase classname="unlucky_pas" name="build" time="0.000">
      <error type="JE" message="JE: the judge is at fault, not the program">JE: the judge is at fault, not the program&#xA;  fpc was not found&#xA;</error>
    </testcase>
  </testsuite>
  <testsuite name="late_py" tests="1" failures="0" errors="1">
    <properties>
      <property name="suite" value="week-3"></property>
      <property name="seed" value="0"></property>
      <property name="isolation" value="namespaces"></property>
      <property name="submission" value="late.py"></property>
      <property name="verdict" value="interrupted"></property>
    </properties>
    <testcase classname="late_py" name="build" time="0.000">
      <error type="interrupted" message="grading was interrupted">grading was interrupted&#xA;</error>
    </testcase>
  </testsuite>
</testsuites>