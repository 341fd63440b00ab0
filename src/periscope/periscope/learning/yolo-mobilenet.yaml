# YOLO on an ImageNet MobileNetV2. That backbone pools nothing globally, so a 6,000 px strip reads like a 256 px tile.
nc: 9
reg_max: 8
backbone:
  - [-1, 1, TorchVision, [160, mobilenet_v2, null, True, 3, True]]
  - [0, 1, Index, [32, 7]] # stride 8
  - [0, 1, Index, [96, 14]] # stride 16
  - [0, 1, Index, [160, 17]] # stride 32
  - [-1, 1, SPPF, [160, 3]]
head:
  - [-1, 1, nn.Upsample, [null, 2, nearest]]
  - [[-1, 2], 1, Concat, [1]]
  - [-1, 1, C2f, [128]]
  - [-1, 1, nn.Upsample, [null, 2, nearest]]
  - [[-1, 1], 1, Concat, [1]]
  - [-1, 1, C3k2, [64, False]]
  - [[10, 7, 4], 1, Detect, [nc]]
