
### What only screen readers say. None of it is drawn, so the fonts need not hold it.

say-board = 棋盘
say-replay = 回放
say-place = 第 { $row } 行第 { $column } 列
say-calendar = 日期
say-today = 今天
say-finished = 已完成：{ $what }
say-levels = 关卡
say-locked = 未解锁
say-listed = 列表里有 { $n } 项
say-stars = { $n } 颗星，满分 3 颗
say-ghost = 好友此时的进度：{ $now }。最终：{ $last }
say-star-scores = { $two } 分得两星，{ $three } 分得三星
say-left = 还剩 { $n } 次
say-waiting = 还有 { $n } 题
say-speed = 速度
say-picture = 图案 { $n }
say-suggested = 推荐
say-mistake = 走错的那张
say-steps = 顺序
say-better = 更好的走法
say-played = 你走的是
say-pair = { $name }：{ $what }

## Puzzles

say-provisional = 暂定
say-latest-ratings = 最近的等级分
say-rated-puzzle = 计分题
say-in-a-row = 已连胜 { $n } 题
say-to-retry = { $n } 题待重做
say-rating-change = 等级分从 { $from } 变为 { $to }

## The market and achievements

say-stages-built = 已建步数：{ $what }
say-stars-to-spend = 可用星星：{ $n }
say-can-build = 可以建造 { $n } 步
say-earned = { $name }，已达成。{ $what }
say-not-earned = { $name }，未达成。{ $what }
say-earned-count = 已达成：{ $what }

## The editor

say-open-tile = 待发的牌
say-pile-of = 共 { $n } 张
say-no-change = 没有变化

## Swap

say-jewel-1 = 红色爱心
say-jewel-2 = 黄色菱形
say-jewel-3 = 绿色方块
say-jewel-4 = 蓝色水滴
say-jewel-5 = 紫色三角
say-jewel-6 = 白色珍珠
say-jewel-7 = 橙色六角
say-jewel-8 = 粉色梅花
say-row-rocket = 横向火箭
say-column-rocket = 纵向火箭
say-firework = 烟花
say-elixir = 仙药
say-mooncake = 月饼
say-mooncakes = 月饼
say-frost = 冰霜
say-crates = 木箱
say-chains = 锁链
say-mist = 迷雾
say-empty = 空位
say-crate = 木箱，还要敲 { $n } 下
say-on-frost = 下有 { $n } 层冰霜
say-chained = 被锁住
# Fireflies, moon gates, streams, jars and incense
say-firefly = 萤火虫
say-jars = 瓷罐
say-incense = 香
say-jar = 瓷罐，还要敲 { $n } 下
say-gives = { $when }后吐出{ $what }
say-with-incense = 点着香，还剩 { $n } 步
say-gate-in = { $n } 号月洞门，通往{ $place }
say-gate-out = { $n } 号月洞门，来自{ $place }
say-lone-gate = { $n } 号月洞门，还没有配对
say-flew = 萤火虫飞到了{ $place }
say-flowed = 溪流漂了一格
say-gave = 瓷罐在{ $place }吐出了{ $what }
say-burning = { $place }的香：{ $what }
say-time = 用时
say-time-left = 剩余时间
say-moves-left = 还剩 { $n } 步
say-done = 已完成
say-points = 得 { $n } 分
say-made = 生成{ $what }
say-no-match = 没有连成三个
say-fixed = 这一格不能移动
say-chosen = 已选中。按方向键交换，或再选相邻的一颗
say-chosen-special = 已选中。再按一次触发，或按方向键交换
say-swap = 交换{ $from }和{ $to }
say-fire = 触发{ $what }

## Stack

say-face-1 = 胡萝卜
say-face-2 = 灯笼
say-face-3 = 茶壶
say-face-4 = 竹子
say-face-5 = 月饼
say-face-6 = 桃子
say-face-7 = 折扇
say-face-8 = 锦鲤
say-face-9 = 葫芦
say-face-10 = 莲花
say-face-11 = 包子
say-face-12 = 风筝
say-face-13 = 铜钱
say-face-14 = 糖葫芦
say-face-15 = 油纸伞
say-face-16 = 月牙
say-face-17 = 大鼓
say-face-18 = 熊猫
say-hidden-tile = 一张暗牌
say-free-tiles = 可取的牌
say-all-tiles = 全部的牌，从最上层起
say-peek-on = 透视已打开，每张牌及压着它的牌都已列出
say-peek-off = 透视已关闭
say-numbered = { $n } 号{ $what }
say-layer = 第 { $n } 层
say-under = 上面压着{ $what }
say-lies-on = 下面是{ $what }
say-on-shelf = 在暂存区
say-in-tray = 卡槽同款 { $n } 张
say-frees = 取走后露出{ $what }
say-took = 取走{ $what }
say-cleared = 消除{ $what }
say-frozen = 被冰冻住，再消除 { $n } 组后融化
say-tied-to = 与{ $what }系在一起
say-tied-to-covered = 与一张被压住的牌系在一起
say-thawed = 有冰块融化了
say-unlocked = { $what }打开了
say-tray-empty = 卡槽是空的
say-tray = 卡槽 { $slots } 格，已用 { $held } 格：{ $what }
