window-title = 三叠
loading = 加载中…
close = 关闭
play = 开始
home = 主页

## The two games, and how to play them

swap = 消消乐
swap-line = 交换宝石，三个即消
stack = 叠叠消
stack-line = 凑齐三张就消除
easy = 简单
normal = 普通
hard = 困难
expert = 专家
timed = 限时
about-timed = 一分钟内，能得多少分？
moves = 限步
about-moves = 只有二十步，可以慢慢想。
zen = 无尽
about-zen = 不限时间和步数，还能随意撤销。
classic = 经典
about-classic = 消除所有的牌。每一局都有解。
trap = 陷阱
about-trap = 眼前能消的都是诱饵，出路藏在别处。
climb = 登高
about-climb = 连闯三关，一关更比一关难。
climb-stages = 24 张、81 张、270 张
relaxed = 休闲模式
about-relaxed = 道具不限次数，但不计纪录
best = 最佳：{ $what }
no-best = 暂无纪录

## Custom games

custom = 自定义
custom-game = 自定义
rows = 行数
columns = 列数
kinds = 种类
seconds = 秒数
free-moves = 自由交换
grid = 方阵
pyramid = 金字塔
tower = 高塔
triples = 每种组数
layers = 层数
tray = 卡槽
fewer = 减少{ $what }
more = 增加{ $what }
play-tiles = 发 { $n } 张牌
does-not-fit = 牌数与这种布局不匹配。
cannot-deal = 无法按这些选项开局。

## Swap

ready = 准备…
go = 开始！
time-up = 时间到！
out-of-moves = 步数用完！
no-moves = 没有可消除的了，重新排列
combo-two = 不错！
combo-three = 漂亮！
combo-four = 精彩！
combo-five = 太棒了！
combo-six = 出神入化！

## Stack

dealing = 正在发牌…
rated = 新手机器人玩这局的通关率是 { $n }%。
rated-nearest = 已是最接近的难度：新手机器人通关率 { $n }%。
undo = 撤销
shelve = 移出
shuffle = 洗牌
revive = 复活
tool-cost = 每用一次道具少一颗星，通关至少得一颗。
none-left = 这个道具已经用完了。
nothing-to-undo = 没有可以撤销的一步。
undo-after-tool = 用过的道具不能撤销。
too-few-to-shelve = 卡槽里至少要有三张牌。
nothing-to-shuffle = 场上已经没有牌可洗了。
no-shuffle-can-win = 怎么洗都赢不了。
no-shuffle-shelve = 怎么洗都赢不了，请先移出。
no-shuffle-undo = 怎么洗都赢不了，请先撤销。
no-shuffle-shelve-or-undo = 怎么洗都赢不了，请先移出或撤销。
too-many-moves = 这一局的步数已达上限。
not-now = 现在不能这样做。
tray-full = 卡槽已满
tiles-to-go = 还剩 { $n } 张牌
retry = 重玩这一局
new-deal = 换一局

## Stack's ice, locks and ribbons

tile-ice = 冰块
tile-lock-1 = 圆锁
tile-lock-2 = 方锁
tile-lock-3 = 心形锁
tile-key-1 = 圆钥匙
tile-key-2 = 方钥匙
tile-key-3 = 心形钥匙
tile-ribbon = 彩带
still-frozen = 再消除几组，冰块才会融化。
still-locked = 先消除带有同形状钥匙的牌。
twin-covered = 彩带两端的牌都露出来才能取走。
no-room-for-ribbon = 系着彩带的牌需要两个空格。
no-shuffle-found = 没有找到能通关的洗牌方式。
no-tile-to-pick = 无牌可取
got-stuck = 没有牌可以取了，还剩 { $n } 张。
cleared = 通关！
stage-cleared = 过关！
next-stage = 接下来是第 { $n } 关，共 3 关
climb-on = 继续登高

## The Journey

journey = 闯关
journey-of = { $what }闯关
map = 地图
level-number = 第 { $n } 关
play-level = 开始第 { $n } 关
next-level = 下一关
to-the-moon = 前往月宫
level-unlocked = 第 { $n } 关已解锁！
goals = 目标
in-moves = 限 { $n } 步
any-win = 通关
tile-count = { $n } 张牌
tray-of = 卡槽 { $n } 格
stack-stars = 不用道具和提示通关，可得三星
level-won = 恭喜通关！
finale = 月光奖励！
five-moves-left = 还剩 5 步！
score = 得分
goal-pieces = 宝石
tap-to-hurry = 点一下加速
stuck = 没有可消除的了！
not-this-time = 闯关失败
still-wanted = 还需要
burnt-out = 香烧完了！
# The offer of five more moves
more-moves-terms = 加 5 步继续吗？通关后只能得一颗星。
more-moves-and-incense = 加 5 步继续吗？香也会多烧 5 步。通关后只能得一颗星。
take-more-moves = 加 5 步
no-thanks = 放弃
more-moves-taken = +5 步！
cost-more-moves = 加了 5 步，只得一颗星
try-again = 再试一次
journeys-end = 回到月宫！
about-end = 玉兔回到了月亮上。月亮的另一边，还有一条无尽之路。
endless-road = 无尽之路
level-total = { $what } 关
star-total = { $what } 颗星
stars-left = 沿途还有 { $n } 颗星等你去摘。
every-star = 一颗都不少！
chapter-garden = 宝石花园
chapter-frost = 寒霜岭
chapter-crates = 货箱码头
chapter-chains = 铁索关
chapter-mooncakes = 月饼巷
chapter-mist = 迷雾谷
chapter-marsh = 流萤泽
chapter-court = 月门庭院
chapter-stream = 荷花溪
chapter-kiln = 陶窑村
chapter-temple = 香火古寺
chapter-palace = 广寒宫
chapter-stall = 灯笼小摊
chapter-bridge = 映月桥
chapter-teahouse = 老茶馆
chapter-tower = 摘星楼
chapter-lake = 冰封湖
chapter-treasury = 神龙宝库
chapter-magpies = 鹊桥
chapter-clouds = 云海
help-goals = 在步数用完前达成所有目标，剩下的步数会变成奖励。
help-frost = 消除冰霜上的宝石，每消除一次就融化一层。
help-crates = 在木箱旁消除就能敲打它，最多要敲三下。
help-chains = 被锁住的宝石不能移动，把它连成三个就能解开。
help-mooncakes = 消除下方的宝石，让月饼落到底部。
help-mist = 在迷雾旁消除可驱散它，哪一步没驱散，它就会蔓延。
help-firefly = 有的关卡里，田字四消生成萤火虫，它会飞向目标。
help-gates = 落进月洞门的宝石，会从标记相同的门里出来。
help-stream = 每走一步，溪流上的宝石就顺水漂一格。
help-jars = 瓷罐会吐出罐身上画的东西，在旁边消除就能打碎它。
help-incense = 香上的数字是剩余步数，要在烧完前消除它的宝石。

## Lessons: the line beside the paw, by the level's name

lesson-line =
    { $level ->
        [carrot] 点三张相同的牌就能消除。
        [lantern] 拿走上层的牌，下层就会亮起。
        [rabbit] 多拿的牌可以先存在卡槽里。
        [teacup] 一张牌下面可能还藏着一张。
        [mountain] 拿走顶上一张，最多露出四张。
        [cat] 每拿一张，就翻开下一张暗牌。
        [crescent] 小心，卡槽只有六格了。
        [snowman] 消够冰块上的次数，冰就化了。
        [key] 消除钥匙牌，就能开锁。
        [bow] 彩带相连的两张牌会一起拿走。
        [first-light] 滑动宝石，连成三个。
        [tall-lantern]
            { $step ->
                [move1] 四个连成一线，生成火箭。
               *[other] 点一下火箭就能发射。
            }
        [river-boat]
            { $step ->
                [move1] 竖着四连，生成横向火箭。
               *[other] 交换火箭也能发射。
            }
        [jade-kite]
            { $step ->
                [move1] 连成 L 形或 T 形，生成烟花。
               *[other] 引爆烟花，炸掉周围一片。
            }
        [five-in-line]
            { $step ->
                [move1] 五个连成一线，生成仙药。
               *[other] 仙药能消除所有同色宝石。
            }
        [crossroads] 交换两枚火箭，横竖一起消。
        [first-frost] 在冰霜上消除就能融化它。
        [thick-ice] 厚冰霜要消两次。
        [ice-breaker] 火箭加烟花，威力更大。
        [market-crates] 在木箱旁消除就能敲碎它。
        [stacked-high] 结实的木箱最多要敲三下。
        [powder-store] 两个烟花互换，炸开一大片。
        [first-links] 让被锁的宝石连成三个就能解锁。
        [shooting-stars] 仙药加火箭，同色宝石全变火箭。
        [first-mooncake] 消掉下方的宝石，让月饼落到底。
        [express-delivery]
            { $step ->
                [move1] 在月饼下方做一枚火箭。
               *[other] 发射火箭，月饼一落到底。
            }
        [first-mist] 在迷雾旁消除，否则它会蔓延。
        [first-firefly]
            { $step ->
                [move1] 四个凑成田字，生成萤火虫。
               *[other] 点一下，它就飞向目标。
            }
        [carried-spark] 萤火虫能带着烟花一起飞。
        [swarm] 仙药加萤火虫，变出一大群。
        [first-gate] 腾出空位，月饼就穿过月洞门。
        [first-stream] 每走一步，溪流就流动一格。
        [first-jar] 在瓷罐旁消除，别让它出木箱。
        [first-incense] 在香烧完之前消掉它。
       *[other] 跟着兔爪操作。
    }

## Puzzles

puzzles = 谜题
puzzle = 谜题
rating = 等级分
no-rating-yet = 解一道题，这里就会出现曲线
solved-count = 已解 { $n } 题
best-streak-of = 最长连胜 { $n }
missed = 错题
missed-puzzles = 错题本
about-nothing-missed = 做错的谜题和你对局中的转折点都会收在这里，可以随时重做。
rated-at = 难度 { $n }
turning-point-puzzle = 来自你的对局
streak-puzzle = 连胜第 { $n } 题
practice = 练习
shared-puzzle = 分享的谜题
find-best-move = 找出最佳一步
clear-in-picks = { $picks } 步消除 { $tiles } 张
from-your-game = 这是你对局中的一个转折点，找出更好的走法。
received-puzzle = 这是一道分享的谜题，难度 { $n }，不计入等级分。
first-swap-puzzle = 清空整个棋盘，不会有新宝石落下。
first-stack-puzzle = 消除所有的牌。点“透视”可以看到下面每一张。
making-puzzle = 正在出题…
give-up = 放弃
really-give-up = 确定放弃？
counts-as-failed = 会记为做错
rating-would-fall = 等级分将减少 { $n }
streak-would-end = 连胜将会中断
about-leaving-puzzle = 中途离开不扣分，这道题会一直等你。
answer = 看答案
solved = 解题成功！
not-solved = 解题失败
unrated = 不计分
keep-going = 再接再厉！
streak-over = 连胜结束
next-puzzle = 下一题
next-missed = 下一道错题
new-streak = 重新连胜
rated-puzzle = 做计分题
solved-rated = 这道题的难度是 { $n }。
gave-up-rated = 你放弃了这道难度 { $n } 的题。
tray-filled = 卡槽满了，还剩 { $n } 张牌。
no-swap-left = 还剩 { $n } 颗宝石，却没有可消除的了。
moves-ran-out = 步数用完了，还剩 { $n } 颗宝石。
goals-not-met = 宝石用完了，目标还没完成。
losing-move = 第 { $n } 步是败着。
losing-pick = 取的第 { $n } 张牌是败着。
win-was-left = 其实还有办法赢。
puzzle-unwinnable = 这道题无解。
found-better = 你找到了更好的走法。
better-was-there = 还有更好的走法。
about-swap-dead-end = 第 { $at } 步若走消得最多的那步，马上就会无路可走，所以要先忍一忍。
about-swap-trap = 第 { $at } 步消得最多的走法是陷阱：最多再走 { $n } 步就会输。
about-swap-only-move = 第 { $at } 步是关键：{ $n } 种走法里只有这一步能清空棋盘。
about-swap-straight = 这道题没有陷阱：每次都走消得最多的一步就能赢。
about-stack-dead-end = 取第 { $at } 张时，最顺手的那一组是陷阱：消掉之后卡槽就凑不出下一组了。
about-stack-trap = 取第 { $at } 张时，最顺手的那一组是陷阱：之后最多再消 { $n } 组就会卡住。
about-stack-only-move = 第 { $at } 张是关键：{ $n } 张可取的牌里只有这一张能赢。
about-stack-straight = 这道题没有陷阱：每次先凑齐最顺手的一组就能赢。
about-stored-answer = 这是谜题自带的答案。
about-swap-turning-point = 就当时看得到的局面而言，这一步收获最大。
about-stack-turning-point = 这 { $picks } 张牌当时都看得到，可以消除 { $tiles } 张。
help-swap-puzzle = 消消乐：在限定步数内清空棋盘，不会有新宝石落下。
help-peek = 叠叠消：点击或按住“透视”，或按 F 键、扳机键，查看每张牌。
help-rating = 只有第一次作答计入等级分，任何赢法都算对。
help-streak = 连胜模式一题比一题难，错一题就结束。
help-missed = 做错的题会收进错题本，重做不计分。
peek = 透视
no-help-in-puzzles = 谜题没有提示，也不能撤销。

## The coach

hint = 提示
thinking = 思考中…
no-win-left = 只靠取牌已经赢不了，试试道具吧。
no-win-found = 没找到解法，但也许仍然有解。
never-winnable = 这一关不用道具无法获胜。
where-wrong = 哪一步走错了？
went-wrong-here = 错在打叉的那张，按数字顺序取就能赢。
last-known-win = 最后能确定有解的是这里，请按数字顺序取牌。
still-winnable = 从这里还能赢，请按数字顺序取牌。
show-me = 看演示
showing = 正在演示解法，随时可以接手。
no-moves-win = 从这里已经赢不了了。
cannot-be-won = 这一关无法获胜。
next-star = { $n } 分可再得一星

## The review

review = 复盘
about-review = 只根据你当时看得见的来判断。
turning-point = 转折点 { $n }
point-number = 转折 { $n }
move-number = 第 { $n } 步
move-of = 第 { $n } 步，共 { $all } 步
end-of-game = 终局
your-game = 你的对局
about-scrubbing = 在曲线上拖动即可回看，红点就是转折点。
bad-luck = 运气不好
about-bad-luck = 看得见的走法里没有更好的，这局输在运气。
no-turning-point = 没有转折点
about-no-turning-point = 没有找到明显更好的走法。
well-played = 走得漂亮！
about-well-played = 看得见的走法里，没有明显比你更好的。
hidden-faces = 透视暗牌
with-hidden-faces = 算上你看不见的暗牌
saved-as-puzzle = 已加入错题本
graph-room = 卡槽空位
graph-goals = 目标完成度（%）
watch-better-line = 看更好的走法
watch-game = 看回放
watch-again = 再看一遍
play-on = 从这里接着玩
choose-earlier-move = 对局到这里已经结束，请选更早的一步。

## The coach's reasons

number-word = { $n }
faces-of-kind =
    { $n ->
        [1] 胡萝卜
        [2] 灯笼
        [3] 茶壶
        [4] 竹子
        [5] 月饼
        [6] 桃子
        [7] 折扇
        [8] 锦鲤
        [9] 葫芦
        [10] 莲花
        [11] 包子
        [12] 风筝
        [13] 铜钱
        [14] 糖葫芦
        [15] 油纸伞
        [16] 月牙
        [17] 大鼓
        [18] 熊猫
       *[other] 同款牌
    }
jewels-of-kind =
    { $n ->
        [1] 红色爱心
        [2] 黄色菱形
        [3] 绿色方块
        [4] 蓝色水滴
        [5] 紫色三角
        [6] 白色珍珠
        [7] 橙色六角
        [8] 粉色梅花
       *[other] 目标宝石
    }
hint-triple = { $picks } 步就能凑齐三张{ $what }，卡槽还有 { $room } 个空位。
hint-hidden-triple = 算上暗牌，{ $picks } 步就能凑齐三张{ $what }。
hint-wins = 这样走可以获胜。
why-triple = 当时 { $picks } 步就能凑齐三张{ $what }，而卡槽还有 { $room } 个空位。
why-triples = 先消{ $what }，{ $picks } 步就能连消 { $triples } 组，卡槽还剩 { $room } 个空位。
why-pair = 虽然还凑不齐三张，但把{ $what }凑成一对，就还有机会。
why-only-win = 局面全都看得见：这样走能赢，你那一步之后就无解了。
why-last-goal = 这一步能达成最后的目标，直接通关。
why-combination = 这一步能让两个特效宝石一起触发。
why-rocket = 这一步能四连，生成火箭。
why-firework = 这一步能连成 L 形或 T 形，生成烟花。
why-elixir = 这一步能五连，生成仙药。
why-firefly = 这一步能凑成田字，生成萤火虫。
why-urgent-incense = 这一步能消掉快烧完的香。
why-cascade = 这一步之后，看得见的宝石落下就会连锁消除。
why-alone = { $what }。
why-against = { $what }，而你那一步是 { $played }。
why-clears = 这一步能直接消除 { $count } 颗宝石
why-collects = 这一步能收集 { $count } 颗{ $what }
why-frost = 这一步能融化 { $count } 层冰霜
why-crates = 这一步能敲到 { $count } 个木箱
why-chains = 这一步能解开 { $count } 条锁链
why-mist = 这一步能驱散 { $count } 格迷雾
why-jars = 这一步能敲到 { $count } 个瓷罐
why-incense = 这一步能熄灭 { $count } 炷香
why-mooncakes = 这一步能消除月饼下方的 { $count } 格

## Pause, settings and results

pause = 暂停
paused = 已暂停
resume = 继续
restart = 重新开始
settings = 设置
volume = 总音量
music = 音乐
effects = 音效
vibration = 振动
idle-hints = 卡住时给我提示
hints-off = 提示已在设置中关闭。
hints-wait = 限时模式下，卡住时才会有提示。
general = 通用
display = 显示
reduced-motion = 减少动态效果
high-contrast = 高对比度
larger-text = 更大的文字
fullscreen = 全屏
no-fullscreen = 浏览器不允许在这里全屏。
speed = 速度
slow = 慢
fast = 快
language-name = 简体中文
no-stars = 再接再厉！
one-star = 有点意思！
two-stars = 干得漂亮！
three-stars = 登峰造极！
new-best = 新纪录！
assisted = 使用了辅助，不计纪录
cost-tools = 用了 { $n } 次道具，星数减少
cost-coach = 用了提示，少一颗星
cost-coach-and-tools = 用了提示和道具，少两颗星
cost-show-me = 看了演示，少一颗星
cost-show-me-and-tools = 看了演示又用道具，少两颗星
play-again = 再来一局

## How to play

how-to-play = 玩法
help-swap = 拖动宝石，或依次点击相邻的两颗，让三颗相同的连成一线。
help-line = 四连生成火箭。点击或交换它，可清除一整行或一整列。
help-blast = 连成 L 形或 T 形生成烟花，可炸掉周围一片。
help-colour = 五连生成仙药。与宝石交换，可清除所有同色宝石。
help-pairs = 两个特效宝石互换，威力更大。连锁越长，得分越高。
help-pick = 点击明亮的牌把它取走，发暗的牌还被压着。
help-tray = 卡槽里凑齐三张相同的就会消除，卡槽满了就输了。
help-winnable = 每一局不用道具都能赢。取牌前先看看它压着什么。
help-tools = 撤销可退回一步，移出可暂存三张，洗牌会重排场上的牌。
help-stars = 不靠帮助获胜可得三星。提示和休闲模式不计纪录。
help-tile-ice = 冰块上的数字是几，再消除几组它就融化。
help-tile-key = 带钥匙的牌照常取走，凑齐三张把它消除。
help-tile-lock = 同形状的钥匙被消除后，锁就会打开。
help-tile-ribbon = 彩带系住的两张牌都露出后一起取走，需要两个空格。
help-stuck = 露出的牌全被冰块、锁和彩带困住，就失败了。
keys = 按键
keyboard = 键盘
gamepad = 手柄
do-what = 操作
do-move = 移动
key-move = 方向键、WASD
pad-move = 十字键、摇杆
do-press = 选择
key-press = 回车、空格
pad-press = A（下）
do-next = 下一项
key-next = Tab
pad-next = LB、RB
do-back = 返回
key-back = Esc
pad-back = B（右）
key-pause = P
pad-pause = Start
key-undo = Z
pad-undo = X（左）
key-hint = H
pad-hint = Y（上）
do-read = 朗读
key-read = R
pad-read = Select
help-keys = 选中宝石后按方向交换，特效宝石选两次即触发。字母以 QWERTY 键位为准。

## The market

market = 夜市
night-market = 月下夜市
market-complete = 所有摊位都开张了，谢谢你！
build = 建造
build-all = 全部建造
building = 建造中…
skip = 跳过
star-price = { $n } 颗星
stage-count = 共 { $n } 步
stars-lacking = 还差 { $n } 颗星。闯关和解谜都能得到星星。
stars-suffice = 可以去夜市建造了！
stage-repair = 搭起棚子
stage-stock = 摆上货品
stage-open = 开张迎客
stall-stages = 已建 { $n } / 3 步
stall-gives = { $stages }，礼物：{ $what }
stall-tea = 茶铺
stall-tanghulu = 糖葫芦
stall-lanterns = 灯笼铺
stall-dumplings = 包子铺
stall-kites = 风筝铺
stall-goldfish = 金鱼摊
stall-masks = 脸谱摊
stall-noodles = 面摊
stall-fans = 扇子铺
stall-mooncakes = 月饼铺
stall-porcelain = 瓷器铺
stall-fireworks = 烟花铺
gift = 收到礼物！
gift-count = 摊主们送来 { $n } 件礼物
about-gifts = 礼物都收在衣橱里，随时可以更换。
use-gift = 马上换上
gift-locked = 建好{ $what }就能得到。
wardrobe = 衣橱
outfit-chosen = 服装：{ $what }
outfit-own = 小红袄
outfit-picker = 采茶装
outfit-cook = 小厨师
outfit-opera = 花旦
outfit-dragon = 舞龙装
back-chosen = 牌背：{ $what }
back-own = 翡翠月
back-lanterns = 红漆灯笼
back-goldfish = 金鱼池
back-blossom = 梅花
back-porcelain = 青花

## Achievements

achievements = 成就
achievement-earned = 达成成就：{ $what }
achievements-earned = 达成 { $n } 项新成就
feat-five-in-a-row = 五子连珠
about-five-in-a-row = 把五颗宝石连成一线。
feat-crossfire = 十字开花
about-crossfire = 让两枚火箭互相交换。
feat-big-bang = 惊天动地
about-big-bang = 让两个烟花互相交换。
feat-clean-sweep = 一扫而空
about-clean-sweep = 让两瓶仙药互相交换。
feat-chain-reaction = 连锁反应
about-chain-reaction = 一步触发五个特效。
feat-waterfall = 飞流直下
about-waterfall = 一步连消六次。
feat-last-move = 千钧一发
about-last-move = 在消消乐里用最后一步通关。
feat-moves-to-spare = 游刃有余
about-moves-to-spare = 在消消乐里剩下 12 步通关。
feat-clear-skies = 云开雾散
about-clear-skies = 不让迷雾扩散就通关。
feat-double-delivery = 好事成双
about-double-delivery = 一步送达两个月饼。
feat-spring-thaw = 春回大地
about-spring-thaw = 一步融化 15 层冰霜。
feat-quick-hands = 眼疾手快
about-quick-hands = 在限时玩法里拿到三颗星。
feat-light-tray = 轻装上阵
about-light-tray = 不用道具消除至少 60 张牌，卡槽最多留 3 张。
feat-tightrope = 险中求胜
about-tightrope = 不用道具通关，并在最后一格消除五次。
feat-dominoes = 连中三元
about-dominoes = 连续三次取牌，每次都消除。
feat-comeback = 起死回生
about-comeback = 复活之后通关。
feat-no-bait = 火眼金睛
about-no-bait = 在困难或专家陷阱里留下纪录。
feat-summit = 登峰造极
about-summit = 在登高里留下纪录。
feat-air-mail = 萤火快递
about-air-mail = 让萤火虫带着火箭或烟花飞出去。
feat-moonwalk = 穿云过月
about-moonwalk = 让一个特效穿过月洞门。
feat-with-the-flow = 顺水推舟
about-with-the-flow = 借溪流的力量生成一个特效。
feat-nick-of-time = 一炷香的工夫
about-nick-of-time = 熄灭只剩一步的香。
feat-double-knot = 一箭双雕
about-double-knot = 取一对彩带牌，同时消除两组。
feat-locksmith = 开锁能手
about-locksmith = 不用道具，通关有锁的关卡。
feat-perfect-chapter = 十全十美
about-perfect-chapter = 拿到一章里的每一颗星。
feat-to-the-moon = 奔月
about-to-the-moon = 通关最后一章的最后一关。
feat-riddle-streak = 势如破竹
about-riddle-streak = 谜题连胜八题。
feat-riddle-master = 灯谜高手
about-riddle-master = 谜题等级分达到 1500，且不带问号。
feat-second-look = 温故知新
about-second-look = 解开错题本里的一道题。
feat-perfect-day = 完美的一天
about-perfect-day = 同一天的两个每日挑战都拿到三颗星。
feat-regular = 常客
about-regular = 连续七天完成同一种每日挑战。
feat-every-way = 多面手
about-every-way = 在六种玩法里都留下纪录。
feat-maker = 能工巧匠
about-maker = 在工坊里做一关，并亲手通关。
feat-guest = 有朋自远方来
about-guest = 通关别人分享的关卡。
feat-first-stall = 开张大吉
about-first-stall = 建好夜市的一个摊位。
feat-whole-market = 万家灯火
about-whole-market = 重建整个夜市。

## Credits

credits = 制作人员
credits-game = 三叠
credits-game-text = 程序、美术与音乐由三叠开发者创作，以 MIT 或 Apache 2.0 许可自由使用。
credits-fonts = 字体
credits-fonts-text = Baloo 2（Ek Type）、站酷快乐体和 Noto Sans SC，均采用 SIL 开放字体许可。
credits-sound = 乐器音色
credits-sound-text = MuseScore General（MIT），S. Christian Collins、Frank Wen、Michael Cowgill 制作。
credits-code = 开源组件
credits-code-text = Rust、wgpu、winit、cpal、Symphonia、swash、Fluent 等，详见 CREDITS.md。

## Themes

theme = 主题
theme-about = 用你自己的图片和声音来玩。选择文件夹或压缩包。
theme-choose-folder = 文件夹
theme-choose-files = 压缩包或文件
theme-forget = 移除主题
theme-next-file = 下一个文件
theme-loading = 正在加载你的主题……
theme-refused = 无法使用这个主题。
theme-more-in-settings = 其余未使用的文件，请在设置里查看。
theme-not-remembered = 无法保存你选的主题，下次不会记得。
theme-applied = 已换上你的主题。
theme-empty = 主题里没有可用的图片、声音或标题。
theme-skipped = { $what }：{ $why }
theme-skipped-alike = ……另有 { $n } 个文件，原因相同
theme-missing = theme.toml 提到了它，但文件夹里没有这个文件
theme-absent = 找不到它
theme-unreadable = 无法读取（{ $what }）
theme-link-leaves = 这个链接指向主题文件夹之外
theme-file-too-large = 文件超过了 { $n } MB 的上限
theme-too-many-files = 文件太多，不能用作主题
theme-locked = 压缩包有密码或压缩方式特殊，请先解压
theme-damaged = 文件已损坏或不完整（{ $what }）
theme-other-format = 无法读取 { $what } 图片，请另存为 PNG 或 JPEG
theme-not-a-picture = 不是 PNG、JPEG、WebP、GIF 或 BMP 图片
theme-browser-cannot = 文件已损坏，或浏览器不支持这种格式
theme-browser-scrambles = 浏览器的设置不允许读取图片
theme-picture-too-large = 图片为 { $what } 像素，上限是 2 亿像素，边长 65535 像素
theme-picture-too-deep = 这么大的图片须为每通道 8 位，不能是 16 位
theme-blank = 图片是完全透明的
theme-same-as = 与 { $what } 是同一张图，两种图案会分不清
theme-surplus = 每种图案都已有图片，用不到它
theme-not-opened = 前面重复或不能用的文件太多，没有打开它
theme-unknown-sound = 没有叫这个名字的音乐或音效，请改名或写进 theme.toml
theme-not-a-sound = 不是 Ogg Vorbis、MP3、WAV、FLAC 或 M4A 声音
theme-channels = 声音有 { $n } 个声道，须为单声道或立体声
theme-rate = 采样率为 { $n } Hz，须在 { $least } 到 { $most } 之间
theme-cut-short = 文件不完整
theme-silent = 文件里没有声音
theme-effect-too-long = 音效最长 { $n } 秒
theme-music-too-short = 声音太短，不能作为音乐循环
theme-music-too-long = 在浏览器里，声音最长 { $n } 分钟
theme-unused = 已有别的文件代替它，或 theme.toml 没有列出它
theme-other-folder = 不会读取这个文件夹，请把文件移出来，或写进 theme.toml
theme-other-file = 不是图片或声音

## Notices

file-refused = 无法使用 { $what }
parameter-refused = 无法使用 { $what }，已改用默认值。

## Saving

continue = 继续上局
continue-game = 继续{ $what }
previous-game = 回到上一局
unfinished-games = 未完成的对局
no-unfinished-games = 没有未完成的对局。
moves-made = 已走 { $n } 步
cannot-be-opened = 无法打开
saved-game = 保存的对局
previous-page = 上一页
next-page = 下一页
discard = 放弃
really-discard = 确定放弃？
keep = 保留
discarded = 已放弃这一局。
oldest-game-removed = { $what }最多保留 { $n } 局未完成的对局，已移除较早的一局。
other-tries-closed = 已通关，这一关之前未完成的对局随之结束。
played-elsewhere = 这一局已在另一个窗口继续。
profile-set-aside = 损坏的存档已另存为 { $what }，已改用上一份存档。
profile-part-set-aside = 存档有一部分损坏，其余照常使用，原件已另存为 { $what }。
profile-afresh = 损坏的存档已另存为 { $what }。没有更早的存档，进度将从头开始。
profile-saved-again = 进度已恢复保存。
not-saved-export = 未保存，点此导出进度
progress-newer = 来自更新的版本，请先升级。
progress-damaged = 文件已损坏或不完整。
progress-not-utf8 = 请另存为 UTF-8 编码。
progress-too-large = 文件太大，不是导出的进度。
not-progress = 其中没有三叠的进度。
profile-newer = 存档来自更新的版本。本次进度会另外保存，以后自动合并。
profile-not-saved = 暂时无法保存进度，游戏会不断重试。
save-may-be-erased = 浏览器可能会清除进度。请把游戏添加到主屏幕，或在“打开”中导出进度。
export-progress = 导出全部进度
copy-progress = 把进度复制为文字
exported = 已保存为 { $what }
not-exported = 无法保存：{ $what }
imported = 已合并导入的进度。
imported-in-part = 进度已合并，但其中有一部分已损坏。

## The Workshop's library

workshop = 工坊
my-levels = 我的
received-levels = 收到的
packs = 关卡包
about-my-levels = 做一个自己的关卡吧，边画边验证是否有解。
about-received-levels = 从文件、分享码或链接打开的关卡，都会保存在这里。
about-packs = 一个关卡包最多 200 关，按顺序游玩，一次就能分享。
about-no-match = 没有找到这样的标题或作者。
new-in-workshop = 新建
new-pack = 打包
finish-pack = 生成关卡包
choose-all = 全选
levels-chosen = 已选 { $n } 关
choose-in-order = 请按游玩顺序选择关卡。
pack-full = 一个关卡包最多 200 关。
pack-too-large = 这些关卡太大，一个关卡包装不下。
finish-first = 这份草稿还不能玩，请先在编辑器里完成。
search-levels = 搜索
search-hint = 标题或作者
end-search = 结束搜索
untitled = 未命名
draft-flag = 草稿
unproved-flag = 未验证
edit-entry = 编辑
rename-entry = 改名
copy-entry = 复制
save-entry = 存为文件
delete-entry = 删除
copy-of = { $what }（副本）
entry-deleted = 已删除，可以撤销。
entry-restored = 已恢复。
entry-gone = 它已在另一个窗口中被删除。
library-full = 存储空间已满。请在工坊里删除一些关卡，或导出进度。
naming = 命名
title = 标题
author = 作者
author-hint = 你的名字
keep-name = 完成
field-full = 最多只能输入 60 个字。
qr-code = 二维码
about-qr-code = 用手机相机扫一扫，就能开始玩。
about-pack-code = 对方打开后，可以按顺序玩这些关卡。

## Sharing

help = 玩法
share = 分享
shared-level = 分享的关卡
about-code = 对方打开后，玩到的就是这一关。
about-replay = 对方可以观看你的回放，再亲手试试。
with-moves = 附上我的走法
copy-code = 复制分享码
copy-link = 复制链接
copied = 已复制，去粘贴吧。
no-clipboard = 这里无法使用剪贴板。
open = 打开
paste-code = 粘贴分享码或链接
open-file = 打开文件
about-open = 可打开关卡、麻将牌阵或导出的进度，也可以把文件直接拖进游戏。
about-open-no-drop = 可打开关卡、麻将牌阵或导出的进度。
no-file-chosen = 没有选择文件。
drop-instead = 没有选择文件。也可以把文件拖到这里。
no-code = 剪贴板里没有分享码。
not-a-level = { $what } 不是关卡、分享码或导出的进度。
code-damaged = 分享码不完整或有错，请重新完整复制。
code-newer = 分享码来自更新的版本，请先更新游戏。
step = 下一步
step-back = 上一步
back-to-my-game = 回到我的牌局
opening = 正在还原步骤…
cancel = 取消
several-codes = 共有 { $n } 个分享码，已打开第一个。

## A result to post

share-picture = 分享图片
copy-picture = 复制图片
save-picture = 保存图片
copy-sentence = 复制文字
level-code = 分享码
as-challenge = 向好友下战书
about-result-link = 好友点开就能玩这一关，不会被剧透。
about-challenge-link = 好友和你的这一局比拼，玩完才能看你的走法。
no-picture = 这里无法生成图片，请改用“复制文字”。
so-close = 就差一点！
dare-won = 你能赢我吗？
dare-lost = 你能通关吗？
dare-challenge = 敢来比比吗？
scan-to-play = 扫码就能玩
tiles-reached = 已消 { $what }
goals-reached = 目标 { $what }
try-number = 第 { $n } 次挑战
tool-count = 用了 { $n } 次道具
had-more-moves = 加了 5 步
had-no-help = 没用提示
had-hints = 用了提示
post-cleared = 我通关了「{ $level }」，用时 { $what }
post-scored = 我在「{ $level }」得分 { $what }
post-solved = 我解开了「{ $level }」
post-lost = 我在「{ $level }」闯到了 { $what }%
post-account = { $feat }（{ $notes }）
post-result = 【三叠】{ $what }，你也来试试： { $link }
post-challenge = 【三叠】{ $what }，敢不敢来比一局： { $link }
post-code = 把 { $what } 粘贴到游戏里

## Challenges

challenge = 好友挑战
about-challenge = 同样的牌面，同样的运气。玩完这一局，才能看好友的走法。
accept-challenge = 应战
to-beat = 好友战绩
you = 你
friend = 好友
tiles-cleared = 已消
time = 用时
moves-used = 步数
tools-used = 道具
tries = 次数
help-used = 帮助
help-none = 无
help-coach = 提示
about-claims = * 为好友自报，其余均由回放验证。
you-win = 你赢了！
friend-wins = 好友赢了
tied = 打成平手！
both-results = 看双方战绩
send-back = 回敬一局
watch-friend = 看好友回放
watching-counts = 看过之后再挑战，算作看过演示。
level-changed = 这一关后来有过改动，无法再和好友的战绩比较。

## Zoom

zoom-in = 放大
zoom-out = 缩小
pinch-to-zoom = 用双指或滚轮缩放
drag-to-move = 拖动可以移动牌面

## Drafts, layouts and titles

making = 正在生成关卡…
several-boards = 文件里共有 { $n } 个牌阵，已打开第一个。
tiles-dropped = 已去掉最上面的 { $n } 张牌，让牌数正好是 3 的倍数。
name-left-out = 名称的文字编码不对，没有使用。
misses-aim = 这已是最接近所选难度的牌局。
no-proof = 这一关未经验证，不一定能通关。
unwinnable = 这一关无法通关。
unwinnable-without-tools = 不用道具的话，这一关无法通关。
title-by = { $title }，作者：{ $author }
level-by = 作者：{ $what }

## Packs

opening-pack = 正在读取关卡…
pack-of = 关卡包，共 { $n } 关
levels = 关卡
all-levels = 全部关卡
pack-lacks-proof = 有的关卡未经验证。
pack-not-kept = 这个关卡包已不在存档里，请重新打开它的文件或分享码。
files-left-out = 有 { $n } 个文件不是关卡，没有使用。
levels-trimmed = 有 { $n } 关去掉了最上面的牌，让牌数正好是 3 的倍数。
first-boards-only = 有 { $n } 个文件只取了第一个牌阵。
try-it = 我来试试

## Why a level was refused

refused-at-line = 第 { $n } 行：{ $what }
refused-at-key = { $key }：{ $what }
refused-too-large = 超过了 { $n } MB，或内容太多
refused-empty = 文件是空的
refused-not-utf8 = 文字编码不对，请另存为 UTF-8
refused-syntax = 不是有效的 TOML，请检查引号、括号和等号
refused-unknown-format = 这个版本无法读取此格式
refused-unknown-key = 没有这一项
refused-misspelt-key = 没有这一项，是不是 { $what }？
refused-missing-key = 缺少这一项
refused-out-of-range = 必须是 { $least } 到 { $most } 的整数
refused-too-many-items = 最多只能有 { $n } 项
refused-wrong-value = 不能使用这个值
refused-conflict = 与关卡的其他设置不符
refused-board-size = 行数和列数必须是 3 到 16
refused-grid-size = 大小必须与 board 相同
refused-uneven-row = 这一行的格数与第一行不同
refused-unknown-cell = 格子里不能写 { $what }
refused-blank-cell = 有一格是空白的，请写上 #
refused-pipes = 格子之间请用空格，不要用 |
refused-misplaced = 这个障碍不能放在 { $what } 格
refused-lone-gate = { $what } 格的月洞门没有配对
refused-gate-loop = { $what } 格的月洞门连成了循环
refused-broken-stream = 溪流在 { $what } 格没有连成一条路
refused-no-move = 没有可以消除的宝石
refused-impossible-goal = 这个目标在此关卡中无法完成
refused-already-won = 还没走第一步，目标就已完成
refused-tiles-overlap = 牌 { $first } 和牌 { $second } 在同一层重叠
refused-tile-mechanic = 牌 { $n } 的机关无法解开
refused-uneven-kind = 第 { $n } 种牌的张数不是 3 的倍数
refused-illegal-move = 第 { $n } 步写错了，或不能这样走
refused-solution-loses = 这些步数不能通关
refused-text-too-long = 最多只能有 { $n } 个字
refused-draft = 这是草稿，关卡还没有完成
refused-damaged-layout = 牌阵文件已损坏或不完整
refused-special-tile = 里面有无法玩的特殊牌（metaType）
refused-tile-count = 牌数必须是 3 到 { $n }
refused-layout-too-large = 横竖最多各 32 张牌，最多 256 层
refused-pack = 这是关卡包，不是单个关卡
refused-pack-size = 关卡包必须有 1 到 { $n } 关
refused-bad-code = 分享码里没有有效的关卡

## The editor

editor = 编辑器
edit-copy = 复制并编辑
test-play = 试玩
new-level = 新关卡
start-draft = 开始制作
earlier-level = 上一关
template-blank = 空白
template-heart = 爱心
template-cakes = 月饼
template-puzzle = 谜题
template-market = 集市
redo = 重做
mirror = 对称
fill = 填充
edit-board = 棋盘
edit-deal = 发牌
more-brushes = 更多
move-board = 移动棋盘
layer-down = 下一层
layer-up = 上一层
all-layers = 所有层
layer-number = 第 { $n } 层
tiles-laid = { $n } 张牌
move-count = { $n } 步
brush-erase = 橡皮
brush-lift = 拿走牌
brush-lay = 放牌
brush-face-down = 背面朝上
brush-any-kind = 待发的图案
brush-any-jewel = 随机宝石
brush-hole = 空洞
brush-empty = 没有宝石
brush-gate-in = 月洞门入口
brush-gate-out = 月洞门出口
stream-up = 向上的溪流
stream-left = 向左的溪流
stream-right = 向右的溪流
stream-down = 向下的溪流
# The editor's page for fireflies, incense and jars
edit-extras = 特殊玩法
squares-make-fireflies = 田字生成萤火虫
new-incense = 不断落下新的香
incense-every = 间隔步数
incense-count = 可烧步数
jars-give = 瓷罐吐出
gift-every = 几步吐一次
paint-a-jar = 先画一个瓷罐，再在这里选择它吐出什么。
swap-puzzle = 谜题：不补充宝石
stack-puzzle = 谜题：全部明牌
mirror-left = 左半对称
reseed = 重新随机
reseeded = 随机的部分已重新生成。
tiles-in-the-way = 场地不能比牌占的地方小。
choose-goals = 最多可选四个目标。
four-goals = 一关最多四个目标，请先去掉一个。
cannot-play-yet = 还不能玩：{ $what }
proof = 验证
proof-winnable = 可以通关
proof-unwinnable = 无法通关
proof-unknown = 尚未确定
proof-searching = 正在寻找解法…
proof-gave-up = 搜索没有找到解法
proof-rating = 正在测量难度…
proof-no-goal = 没有目标
proof-for-points = 只比得分
proof-no-tiles = 还没有牌
proof-lay-some = 点击或拖动来放牌
proof-short = 还差 { $n } 张牌
proof-triples = 才能凑齐三张一组
proof-already-won = 已经通关
proof-before-move = 还没走第一步就赢了
proof-no-move = 开局就没有可消除的
proof-unfinished = 还没画完
proof-lone-gate = 有月洞门没有配对
proof-gate-loop = 月洞门连成了循环
proof-broken-stream = 溪流要连成一条路
proof-out-of-reach = 宝石不够完成目标
proof-few-of-kind = { $what }只有 { $n } 个
proof-no-line = { $n } 步之内赢不了
proof-tray-fills = { $n } 格卡槽总会被填满
proof-no-order = 无论怎么取都会失败
proof-never-thaws = 有冰块无法融化
proof-no-key = 有锁拿不到钥匙
proof-no-lock = 有钥匙没有对应的锁
proof-bad-ribbon = 有彩带没系好或被压住
difficulty = 难度
bots-win = 机器人的胜率
casual-bot = 新手
looks-ahead = 看 { $n } 步
watch-win = 观看解法
no-win-to-watch = 还没有找到解法。
set-moves-for = 按难度设定步数和星级
stars-at = { $two } 分两星，{ $three } 分三星
deal-for = 按难度发牌
tiles-dealt = { $n } 张牌的图案由发牌决定。
free-kinds = 全部重发
nearest-found = 这一关最多只能接近这个难度。

## Daily puzzles and statistics

daily = 每日挑战
weekdays = 一 二 三 四 五 六 日
earlier-month = 上个月
later-month = 下个月
daily-streak = 已连续打卡 { $n } 天
daily-climb = 每日登高
about-daily-climb = 第一关热身，第二关难度飙升。
climb-opener = 热身关
climb-tower = 登高塔
tower-try =
    { $n ->
        [1] 难度飙升！这座塔一定有解，看你几次通关。
       *[other] 第 { $n } 次挑战
    }
tries-made = 已挑战 { $n } 次
won-on-try = 第 { $n } 次通关
best-percent = 最高 { $n }%
watched-show-me = 看过演示
copy-result = 复制我的成绩
finish-one-first = 请先完成这一天的任意一个挑战。
statistics = 统计
games = 局数
wins = 胜局
streak = 连胜
best-streak = 最长连胜
bests = 最佳
recent-scores = 最近得分
recent-tiles = 最近消除的张数
no-games = 玩完一局，就会显示在这里。
